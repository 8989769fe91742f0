import type { Language } from "../protocol";

/** The language in the page's address, else that of this saved copy, else the browser's. */
export function preferredLanguage(offered: Record<Language, unknown>): Language {
  const wishes = [
    new URLSearchParams(location.search).get("lang") ?? "",
    document.documentElement.dataset.language ?? "",
    ...navigator.languages,
  ];
  const codes = wishes.map((tag) => tag.toLowerCase().replace(/-.*/, ""));
  return codes.find((code): code is Language => Object.hasOwn(offered, code)) ?? "en";
}
