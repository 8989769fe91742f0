// The markup is in English. This translates it as it arrives, long before the main script does.

import { language, t, translateTemplate } from "./page/language";

const observer = new MutationObserver(() => {
  translateTemplate();
  const languages = document.querySelector<HTMLSelectElement>("#language");
  if (languages) languages.value = language();
  const standIn = document.querySelector<HTMLTextAreaElement>("#stand-in");
  if (standIn) standIn.placeholder = t("startup.stand-in");
  // The translation's own changes need no translating, and nothing visible follows the licences.
  observer.takeRecords();
  if (document.querySelector("footer pre")) observer.disconnect();
});

// A saved copy is translated already, and may hold texts whose keys this script is not given.
const isSavedCopy = "language" in document.documentElement.dataset;
if (language() !== "en" && !isSavedCopy) {
  observer.observe(document, { childList: true, characterData: true, subtree: true });
}
