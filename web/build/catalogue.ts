import { readFileSync } from "node:fs";
import { po } from "gettext-parser";

/** The translations of each key of a gettext catalogue: one, or one per plural form. */
export function readCatalogue(path: string): Record<string, string[]> {
  const entries = Object.values(po.parse(readFileSync(path)).translations[""] ?? {});
  return Object.fromEntries(entries.filter((e) => e.msgid).map((e) => [e.msgid, e.msgstr]));
}
