// The wording of the interface, and numbers as each language writes them.

import type { Language } from "../protocol";
import { preferredLanguage } from "./preferred-language";

function conventionsOf(language: Language) {
  const unit = (name: string, unitDisplay: "long" | "short") =>
    new Intl.NumberFormat(language, {
      style: "unit",
      unit: name,
      unitDisplay,
      maximumFractionDigits: 1,
    });
  return {
    language,
    plurals: new Intl.PluralRules(language),
    number: new Intl.NumberFormat(language),
    bytes: unit("byte", "long"),
    kilobytes: unit("kilobyte", "short"),
    megabytes: unit("megabyte", "short"),
  };
}

let current = conventionsOf(preferredLanguage(CATALOGUES));

export function language(): Language {
  return current.language;
}

export function setLanguage(chosen: Language): void {
  current = conventionsOf(chosen);
  translateTemplate();
  const address = new URL(location.href);
  address.searchParams.set("lang", chosen);
  try {
    history.replaceState(history.state, "", address);
  } catch {
    // Some addresses, such as that of a blob, cannot be changed. The switch works without that.
  }
}

/** The wording of a key. The value named `count` chooses the plural form. */
export function t(key: string, values: Record<string, string | number> = {}): string {
  const forms = CATALOGUES[current.language][key];
  const singular = current.plurals.select(Number(values.count)) === "one";
  const form = singular ? forms?.[0] : forms?.at(-1);
  if (form === undefined) throw new Error(`The catalogue has no ${key}`);
  return form.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name];
    return typeof value === "number" ? formatNumber(value) : String(value);
  });
}

const NAMES_SHOWN = 5;

export function shortList(names: string[]): string {
  return names.slice(0, NAMES_SHOWN).join(", ") + (names.length > NAMES_SHOWN ? ", …" : "");
}

export function formatNumber(value: number): string {
  return current.number.format(value);
}

/** A size in steps of 1,024, in which the protocol's limit is exactly 50 MB. */
export function formatSize(bytes: number): string {
  if (bytes < 1024) return current.bytes.format(bytes);
  if (bytes < 1024 ** 2) return current.kilobytes.format(bytes / 1024);
  return current.megabytes.format(bytes / 1024 ** 2);
}

/** Marks a copy that is being saved with the present language, so that it opens in that. */
export function markLanguage(root: HTMLElement): void {
  root.lang = root.dataset.language = current.language;
}

export function translateTemplate(): void {
  markLanguage(document.documentElement);
  for (const target of document.querySelectorAll<HTMLElement>("[data-text], [data-label]")) {
    const { text, label, icon } = target.dataset;
    if (text) target.textContent = t(text);
    if (label) target.setAttribute("aria-label", t(label));
    if (label && target instanceof HTMLInputElement) target.placeholder = t(label);
    if (label && icon) target.title = t(label);
  }
}
