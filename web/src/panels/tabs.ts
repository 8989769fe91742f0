// The switch between the findings, the addresses and the overview.

import { byId } from "../page/dom";

const TABS = ["findings", "addresses", "overview"] as const;
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

type Tab = (typeof TABS)[number];

/** The three tabs over the results, and which of them is chosen. */
export class Tabs {
  current: Tab = "findings";

  constructor(private readonly onChange: () => void) {
    TABS.forEach((tab, index) => {
      byId(`${tab}-tab`).addEventListener("click", () => this.choose(tab));
      byId(`${tab}-tab`).addEventListener("keydown", ({ key }) => {
        const step = STEPS[key];
        const next = step && TABS.at((index + step) % TABS.length);
        if (!next) return;
        this.choose(next);
        byId(`${next}-tab`).focus();
      });
    });
    this.draw();
  }

  choose(tab: Tab): void {
    if (tab === this.current) return;
    this.current = tab;
    this.draw();
    this.onChange();
  }

  private draw(): void {
    for (const tab of TABS) {
      const chosen = tab === this.current;
      byId(`${tab}-tab`).setAttribute("aria-selected", String(chosen));
      byId(`${tab}-tab`).tabIndex = chosen ? 0 : -1;
      byId(tab).hidden = !chosen;
    }
    byId("filters").hidden = this.current !== "findings";
  }
}
