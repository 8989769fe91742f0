// Says what a removal takes out of the file.

import { element } from "../page/dom";
import { t } from "../page/language";
import type { FixKind, Removable, Removed } from "../protocol";

/** The catalogue's name for a fix's button. That of a removal depends on what it removes. */
export function fixName(kind: FixKind, what: Removable): string {
  return kind === "removal" ? `removal-${what}` : kind;
}

/** The first few addresses or values that go, and how many more do. */
export function removedList({ count, first }: Removed): HTMLElement {
  const items = first.map((value) => element("code", "", value));
  for (const item of items) item.translate = false;
  const rest = count - first.length;
  if (rest > 0) items.push(element("span", "", t("fix.removed-more", { count: rest })));
  return element("ul", "removed", ...items.map((item) => element("li", "", item)));
}
