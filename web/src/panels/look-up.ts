// Which of some pasted addresses the open files list, and where.

import type { Checker } from "../checker";
import { button, byId, element, onClick, setText } from "../page/dom";
import { t } from "../page/language";
import type { LookedUp, LookUp } from "../protocol";
import type { AddressActions } from "./addresses";

/** The “Are these addresses listed?” box, and its answers. */
export class LookUpPanel {
  private readonly text = byId<HTMLTextAreaElement>("look-up-text");
  private readonly fold = byId<HTMLDetailsElement>("look-up");
  private drawn = "";

  constructor(
    checker: Checker,
    private readonly actions: Pick<AddressActions, "nameOf" | "goTo">,
    save: (text: string) => void,
  ) {
    this.text.addEventListener("input", () => checker.refresh());
    this.fold.addEventListener("toggle", () => checker.refresh());
    onClick("look-up-export", () => save(this.text.value));
  }

  /** The text to ask about, while the answer can be seen. */
  get asked(): string {
    return this.fold.open ? this.text.value : "";
  }

  reset(): void {
    this.text.value = "";
    this.show(null);
  }

  show(answer: LookUp | null): void {
    const { count = 0, listed = 0, rows = [] } = answer ?? {};
    const cut = rows.length < count ? ` ${t("look-up.cut", { number: rows.length })}` : "";
    const summary = t("look-up.summary", { listed, missing: count - listed }) + cut;
    setText(byId("look-up-summary"), count > 0 ? summary : "");
    byId("look-up-export").hidden = count === listed;
    const drawn = JSON.stringify([summary, rows]);
    if (drawn !== this.drawn) byId("look-up-rows").replaceChildren(...rows.map(this.row));
    this.drawn = drawn;
  }

  private readonly row = ({ asked, place, exact }: LookedUp): HTMLElement => {
    const address = element("code", "", asked);
    address.translate = false;
    if (!place) return element("li", "marked error", address, t("look-up.missing"));
    const file = this.actions.nameOf(place.file);
    const words = exact ? t("look-up.listed") : t("look-up.near", { address: place.address });
    const link = button(
      "small",
      () => this.actions.goTo(place),
      file ? `${words} · ${file}` : words,
    );
    return element("li", `marked ${exact ? "pass" : "warning"}`, address, link);
  };
}
