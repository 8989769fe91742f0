// The switch between the findings and the overview.

import { byId } from "../page/dom";

type Tab = "findings" | "overview";

export class Tabs {
  current: Tab = "findings";

  constructor(private readonly onChange: () => void) {
    for (const [tab, other] of [
      ["findings", "overview"],
      ["overview", "findings"],
    ] as const) {
      byId(`${tab}-tab`).addEventListener("click", () => this.choose(tab));
      byId(`${tab}-tab`).addEventListener("keydown", ({ key }) => {
        if (key !== "ArrowLeft" && key !== "ArrowRight") return;
        this.choose(other);
        byId(`${other}-tab`).focus();
      });
    }
    this.draw();
  }

  choose(tab: Tab): void {
    if (tab === this.current) return;
    this.current = tab;
    this.draw();
    this.onChange();
  }

  private draw(): void {
    for (const tab of ["findings", "overview"]) {
      const chosen = tab === this.current;
      byId(`${tab}-tab`).setAttribute("aria-selected", String(chosen));
      byId(`${tab}-tab`).tabIndex = chosen ? 0 : -1;
      byId(tab).hidden = !chosen;
    }
    byId("filters").hidden = this.current !== "findings";
  }
}
