import { App } from "./app";
import { takeEarlyInput } from "./page/early-input";
import { translateTemplate } from "./page/language";
import { offerOfflineCopy, startAfresh } from "./page/offline";

const early = takeEarlyInput();
startAfresh();
offerOfflineCopy();
translateTemplate();
// The template's own script has failed the page if the browser is too old for it.
if (document.documentElement.dataset.state !== "failed") new App().start(early);
