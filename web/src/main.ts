import { App } from "./app";
import { byId } from "./page/dom";
import { translateTemplate } from "./page/language";
import { offerOfflineCopy, startAfresh } from "./page/offline";
import { launchAhead } from "./runtime/launch";

/** Drawing the app holds up the payload, and so Python. One that comes this fast may go first. */
const HEAD_START_MS = 400;

// The template's own script has shown this if the browser is too old.
const isSupported = byId("unsupported").hidden;
if (isSupported) launchAhead();
translateTemplate();

const timer = setTimeout(start, HEAD_START_MS);
document.addEventListener("readystatechange", start);

function start(): void {
  clearTimeout(timer);
  document.removeEventListener("readystatechange", start);
  const early = takeEarlyInput();
  startAfresh();
  offerOfflineCopy();
  if (isSupported) new App().start(early);
  else document.documentElement.dataset.state = "failed";
}
