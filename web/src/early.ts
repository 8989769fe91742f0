// The page's first script. On a slow connection the page shows long before its main script, and on a
// broken one without it. Until that takes over, this keeps a paste and tells of an unfinished load.

import { adviceOnIncomplete, watchArrival } from "./page/arrival";
import { type Pasted, pastedIn } from "./page/early-input";
import { preferredLanguage } from "./page/preferred-language";

/** A text area would change the line ends, and freeze on a large text. It shows the start. */
const SHOWN = 10_000;

const root = document.documentElement;
const language = preferredLanguage(EARLY_TEXTS);
const t = (key: string) => EARLY_TEXTS[language][key] ?? "";
const standIn = () => document.querySelector<HTMLTextAreaElement>("#stand-in");
const input = (): Pasted => pasted ?? { text: standIn()?.value ?? "", files: [] };

let pasted: Pasted | undefined;
let warning: HTMLElement | undefined;

document.onpaste = (event) => {
  if (event.target instanceof HTMLInputElement) return;
  const { text, files } = pastedIn(event);
  if (!text && files.length === 0) return;
  event.preventDefault();
  pasted = { text, files };
  Object.assign(standIn() ?? {}, { value: files[0]?.name ?? text.slice(0, SHOWN), readOnly: true });
  offerText();
};

// Copying all that is shown gives all that was pasted.
document.oncopy = (event) => {
  const area = standIn();
  if (!pasted?.text || !area || event.target !== area) return;
  if (area.selectionEnd - area.selectionStart < area.value.length) return;
  event.clipboardData?.setData("text/plain", pasted.text);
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
  pasted = undefined;
  return taken;
};

function warn(): void {
  root.dataset.state = "failed";
  if (warning) return;
  // A copy that the browser saved may hold the warning of an earlier visit.
  document.getElementById("incomplete")?.remove();
  // Nothing is drawn without a body, and the page may have ended before its own.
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
