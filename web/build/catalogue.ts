import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { po } from "gettext-parser";
import { inWeb } from "./files";

/** The translations of each key of a gettext catalogue: one, or one per plural form. */
export function readCatalogue(path: string): Record<string, string[]> {
  const entries = Object.values(po.parse(readFileSync(path)).translations[""] ?? {});
  return Object.fromEntries(entries.filter((e) => e.msgid).map((e) => [e.msgid, e.msgstr]));
}

/** For each language, the wording of the keys that start in this way. */
export function readSection(prefix: string): Record<string, Record<string, string | undefined>> {
  const sections = readdirSync(inWeb("locales")).map((file) => {
    const entries = Object.entries(readCatalogue(inWeb(`locales/${file}`)));
    const section = entries.filter(([key]) => key.startsWith(prefix));
    return [basename(file, ".po"), Object.fromEntries(section.map(([key, [text]]) => [key, text]))];
  });
  return Object.fromEntries(sections);
}
