// The page as a file: saved by its own button, or by the browser's "Save page".

import { download } from "../files/saving";
import { PAYLOAD } from "../runtime/payload";
import { type Arrival, watchArrival } from "./arrival";
import { onClick } from "./dom";
import { markLanguage, t } from "./language";
import { refuse } from "./notices";

/** Clears what is left of an earlier visit, since “Save page” writes the live document. */
export function startAfresh(): void {
  document.getElementById("incomplete")?.remove();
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

/** Sets up saving the page. Call this before any input, since it copies the markup as it is now. */
export function offerOfflineCopy(): void {
  const pristine = document.documentElement.cloneNode(true) as HTMLElement;
  for (const part of pristine.querySelectorAll(PAYLOAD)) part.remove();
  let arrival: Arrival;
  let isWanted = false;

  function saveIfWanted(): void {
    if (!isWanted || arrival === "under-way") return;
    isWanted = false;
    if (arrival === "whole") download("sitemap-validator.html", withPayload(pristine));
    else refuse(t("offline.incomplete"));
  }

  watchArrival((news) => {
    arrival = news;
    saveIfWanted();
  });
  onClick("save-offline", () => {
    isWanted = true;
    saveIfWanted();
  });
}

function withPayload(pristine: HTMLElement): Blob {
  markLanguage(pristine);
  const markup = pristine.outerHTML;
  const end = markup.lastIndexOf("</body>");
  const payload = [...document.querySelectorAll(PAYLOAD)].map((part) => `${part.outerHTML}\n`);
  const before = markup.slice(0, end).trimEnd();
  return new Blob(["<!doctype html>\n", before, "\n", ...payload, markup.slice(end)]);
}
