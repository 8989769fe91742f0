// Files and folders dropped, and text or files pasted, anywhere on the page.

import type { Checker } from "../checker";
import { byId, TEXT_FIELD } from "../page/dom";
import { pastedIn } from "../page/early-input";
import { fromDrop, fromPicker } from "./uploads";
import type { Workspace } from "./workspace";

const XML_START = /^\s*<(\?xml|!--|(\w+:)?(urlset|sitemapindex|rss|feed)\b)/;

export function acceptDrops(workspace: Workspace, checker: Checker): void {
  const overlay = byId("drop");
  const addZone = byId("drop-add");
  overlay.hidden = true;

  // In the capture phase, or the editor would insert a file's text where it is dropped.
  const onFiles = (type: "dragover" | "dragleave" | "drop", handle: (event: DragEvent) => void) => {
    const listener = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      handle(event);
    };
    window.addEventListener(type, listener, { capture: true });
  };

  onFiles("dragover", ({ target }) => {
    overlay.hidden = false;
    for (const zone of overlay.children) zone.classList.toggle("aimed", zone === target);
  });
  onFiles("dragleave", ({ relatedTarget }) => {
    if (!relatedTarget) overlay.hidden = true;
  });
  onFiles("drop", ({ dataTransfer, target }) => {
    overlay.hidden = true;
    if (!dataTransfer) return;
    void workspace.openFiles(fromDrop(dataTransfer, checker), { add: target === addZone });
  });
}

/** Text pasted outside any field, or into an example, replaces what is open, as a file does. */
export function acceptPastes(workspace: Workspace): void {
  const listener = (event: ClipboardEvent) => {
    const { text: pasted, files } = pastedIn(event);
    const focus = document.activeElement;
    const inExample = workspace.active.isUntouchedExample && focus?.closest("#editor .cm-content");
    // A filter or an address is never XML.
    const fields = XML_START.test(pasted) ? "textarea" : TEXT_FIELD;
    const inField = !inExample && focus?.closest(`${fields}, .cm-editor, dialog`);
    const text = inField ? "" : pasted;
    if (files.length > 0) void workspace.openFiles(fromPicker(files), { add: false });
    else if (text) workspace.openText(text);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener("paste", listener, { capture: true });
}
