import { App } from "./app";
import { byId } from "./page/dom";
import { translateTemplate } from "./page/language";
import { offerOfflineCopy, startAfresh } from "./page/offline";

const early = takeEarlyInput();
startAfresh();
offerOfflineCopy();
translateTemplate();
// The template's own script has shown this if the browser is too old for the page.
if (byId("unsupported").hidden) new App().start(early);
