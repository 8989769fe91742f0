import { element } from "../page/dom";
import { t } from "../page/language";
import type { Removed } from "../protocol";

/** The addresses that a fix takes out of the file. */
export function removedList({ count, first }: Removed): HTMLElement {
  const items = first.map((address) => element("code", "", address));
  for (const item of items) item.translate = false;
  const rest = count - first.length;
  if (rest > 0) items.push(element("span", "", t("fix.removed-more", { count: rest })));
  return element("ul", "removed", ...items.map((item) => element("li", "", item)));
}
