// The page as a file: saved by its own button, or by the browser's "Save page".

import { download } from "../files/saving";
import { payloadMarkup } from "../runtime/runtime";
import { onClick } from "./dom";

/** The browser saves the live document, so such a copy opens with an earlier visit still in it. */
export function startAfresh(): void {
  for (const live of document.querySelectorAll("[data-live]")) live.replaceChildren();
  for (const open of document.querySelectorAll("[open]")) open.removeAttribute("open");
  for (const busy of document.querySelectorAll("[aria-busy]")) busy.removeAttribute("aria-busy");
  for (const area of document.querySelectorAll("textarea")) area.replaceChildren();
  // Firefox also writes down what the fields held. Only the filters start checked.
  for (const input of document.querySelectorAll("input")) {
    input.removeAttribute("value");
    input.defaultChecked = input.matches(".filter input");
  }
}

/** Call before any input: the page cannot fetch itself, so it copies its markup as it is now. */
export function offerOfflineCopy(): void {
  const pristine = document.documentElement.cloneNode(true) as HTMLElement;
  onClick("save-offline", async () => {
    const markup = pristine.outerHTML;
    const end = markup.lastIndexOf("</body>");
    const parts = [
      "<!doctype html>\n",
      markup.slice(0, end),
      await payloadMarkup(),
      markup.slice(end),
    ];
    download("sitemap-validator.html", new Blob(parts));
  });
}
