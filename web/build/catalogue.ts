import { readdirSync, readFileSync } from "node:fs";
import { po } from "gettext-parser";
import { inWeb } from "./files";

/** The translations of each key: one, or one per plural form. */
type Catalogue = Record<string, string[]>;

/** The gettext files in a language's folder, one for each topic, are read as one catalogue. */
export function readCatalogue(language: string): Catalogue {
  const entries = readdirSync(inWeb(`locales/${language}`)).flatMap((file) => {
    const { translations } = po.parse(readFileSync(inWeb(`locales/${language}/${file}`)));
    return Object.values(translations[""] ?? {});
  });
  return Object.fromEntries(entries.filter((e) => e.msgid).map((e) => [e.msgid, e.msgstr]));
}

/** Reads the catalogue of each language, and keeps only the keys that are wanted. */
export function readCatalogues(isWanted: (key: string, language: string) => boolean) {
  const catalogues = readdirSync(inWeb("locales")).map((language) => {
    const entries = Object.entries(readCatalogue(language));
    return [language, Object.fromEntries(entries.filter(([key]) => isWanted(key, language)))];
  });
  return Object.fromEntries(catalogues) as Record<string, Catalogue>;
}
