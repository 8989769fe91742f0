// The page's first script. On a slow connection the page shows long before its main script, and on a
// broken one without it. Until that takes over, this keeps the pastes and tells of an unfinished load.

import { adviceOnIncomplete, watchArrival } from "./page/arrival";
import { isMarkupDocument, type Pasted, pastedIn, withLineEnd } from "./page/clipboard";
import { preferredLanguage } from "./page/preferred-language";

/** A text area would freeze on a large text, so the stand-in shows only this many characters. */
const SHOWN = 10_000;

const root = document.documentElement;
const language = preferredLanguage(CATALOGUES);
const t = (key: string) => CATALOGUES[language][key]?.[0] ?? "";
const standIn = () => document.querySelector<HTMLTextAreaElement>("#stand-in");
const input = (): Pasted => held ?? { text: standIn()?.value ?? "", files: [] };

/** The input, when the stand-in cannot show it exactly and is therefore read-only. */
let held: Pasted | undefined;
let warning: HTMLElement | undefined;

document.onpaste = (event) => {
  if (event.target instanceof HTMLInputElement) return;
  const { text, files } = pastedIn(event);
  if (!text && files.length === 0) return;
  event.preventDefault();
  const area = standIn();
  const startsOver = files.length > 0 || isMarkupDocument(text);
  const [before, after] = startsOver ? ["", ""] : aroundSelection();
  const upToCursor = before + withLineEnd(text, /\r{0,2}\n/.exec(before + after)?.[0]);
  held = { text: upToCursor + after, files };
  if (area) {
    area.value = files[0]?.name ?? held.text.slice(0, SHOWN);
    area.setSelectionRange(upToCursor.length, upToCursor.length);
    area.readOnly = area.value !== held.text;
    if (!area.readOnly) held = undefined;
  }
  offerText();
};

// Copying all that is shown gives all that was pasted.
document.oncopy = (event) => {
  if (!held?.text || event.target !== standIn() || aroundSelection().some(Boolean)) return;
  event.clipboardData?.setData("text/plain", held.text);
  event.preventDefault();
};

document.oninput = offerText;

const stopWatching = watchArrival((arrival) => {
  const isIncomplete = arrival === "stalled" || arrival === "cut-off";
  if (isIncomplete) warn();
  else if (warning) withdrawWarning();
});

window.takeEarlyInput = () => {
  stopWatching();
  withdrawWarning();
  document.onpaste = document.oncopy = document.oninput = null;
  const taken = { ...input(), focused: document.activeElement === standIn() };
  held = undefined;
  return taken;
};

/**
 * The text before and after the selection. A held text is either wholly selected or has the cursor
 * at its end.
 */
function aroundSelection(): [before: string, after: string] {
  const { value = "", selectionStart = 0, selectionEnd = 0 } = standIn() ?? {};
  if (!held) return [value.slice(0, selectionStart), value.slice(selectionEnd)];
  return [value && selectionEnd - selectionStart === value.length ? "" : held.text, ""];
}

function warn(): void {
  root.dataset.state = "failed";
  if (warning) return;
  // A copy that the browser saved may hold the warning of an earlier visit.
  document.getElementById("incomplete")?.remove();
  // The page may have been cut off before its <body>, and nothing is drawn without one.
  warning = document.createElement(document.body ? "div" : "body");
  Object.assign(warning, { id: "incomplete", className: "unsupported", lang: language });
  warning.innerHTML = '<p role="alert"><b></b><br></p><a download="sitemap.xml"></a>';
  warning.querySelector("b")?.append(t("incomplete.title"));
  warning.querySelector("p")?.append(adviceOnIncomplete(t));
  warning.querySelector("a")?.append(t("incomplete.download"));
  if (document.body) document.body.prepend(warning);
  else root.append(warning);
  offerText();
}

function withdrawWarning(): void {
  if (warning) root.dataset.state = "loading";
  warning?.remove();
  warning = undefined;
}

function offerText(): void {
  const link = warning?.querySelector("a");
  if (!link) return;
  const { text } = input();
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.hidden = !text;
}
