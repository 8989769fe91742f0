// Which of some pasted addresses the open files list, and where.

import type { Checker } from "../checker";
import { fromPicker } from "../files/uploads";
import { button, byId, element, onClick, setText } from "../page/dom";
import { t } from "../page/language";
import { refuse } from "../page/notices";
import type { LookedUp, LookUp } from "../protocol";
import type { AddressActions } from "./addresses";

/** The “Are these addresses listed?” box, and its answers. */
export class LookUpPanel {
  private readonly text = byId<HTMLTextAreaElement>("look-up-text");
  private readonly fold = byId<HTMLDetailsElement>("look-up");
  private drawn = "";
  /** A sentence on the rows that did not get from the opened files into the box. */
  private leftOutOfFiles = "";

  constructor(
    checker: Checker,
    private readonly actions: Pick<AddressActions, "nameOf" | "goTo">,
    save: (text: string) => void,
    compare: (text: string) => void,
  ) {
    this.text.addEventListener("input", () => {
      this.leftOutOfFiles = "";
      checker.refresh();
    });
    this.fold.addEventListener("toggle", () => checker.refresh());
    onClick("look-up-export", () => save(this.text.value));
    onClick("look-up-compare", () => compare(this.text.value));
    const input = byId<HTMLInputElement>("look-up-input");
    onClick("look-up-open", () => input.click());
    input.addEventListener("change", async () => {
      const uploads = fromPicker(input.files ?? []);
      input.value = "";
      const answer = await checker.during(() => checker.readLists(uploads));
      if (answer && "refused" in answer) refuse(answer.refused);
      else if (answer) {
        this.text.value = answer.text;
        this.leftOutOfFiles = answer.leftOut;
        checker.invalidate();
      }
    });
  }

  /** The text to ask about, while the answer can be seen. */
  get asked(): string {
    return this.fold.open ? this.text.value : "";
  }

  open(): void {
    this.fold.open = true;
    this.text.focus();
  }

  get addresses(): string {
    return this.text.value;
  }

  set addresses(text: string) {
    if (text === this.text.value) return;
    this.text.value = text;
    this.leftOutOfFiles = "";
    this.show(null);
  }

  show(answer: LookUp | null): void {
    const { count = 0, listed = 0, rows = [] } = answer ?? {};
    const cut = rows.length < count ? ` ${t("look-up.cut", { number: rows.length })}` : "";
    const summary = t("look-up.summary", { listed, missing: count - listed }) + cut;
    setText(byId("look-up-summary"), count > 0 ? summary : "");
    setText(byId("look-up-left-out"), this.leftOutOfFiles || (answer?.leftOut ?? ""));
    byId("look-up-compare").hidden = count === 0;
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
