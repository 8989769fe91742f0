// The pages of one folder that no sitemap lists, each with a button that adds it.

import { button, element } from "../page/dom";
import { t } from "../page/language";
import type { AddQuestion, Unlisted } from "../protocol";

export type Addition = Omit<AddQuestion, "language">;

export function unlistedPages(
  { folder, count, first }: Unlisted,
  add: (pages: Addition) => void,
): HTMLElement[] {
  const adding = (address: string | null, label: string) => {
    const made = button("small", () => add({ folder, address }), label);
    made.dataset.fix = "suggested";
    return made;
  };
  if (count === 1) return [adding(null, t("add.one"))];
  const items = first.map((address) => {
    const [code, one] = [element("code", "", address), adding(address, t("add.one"))];
    code.translate = false;
    one.ariaLabel = t("add.address", { address });
    return element("li", "", code, one);
  });
  const rest = count - first.length;
  if (rest > 0) items.push(element("li", "", t("fix.removed-more", { count: rest })));
  const summary = element("summary", "", t("add.choose"));
  const fold = element("details", "fold unlisted", summary, element("ul", "", ...items));
  return [fold, adding(null, t("add.all", { count }))];
}
