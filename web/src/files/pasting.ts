// A paste anywhere on the page: it goes to the editor's selection, or replaces what is open.

import type { Editor } from "../editor/editor";
import { pastedIn, shapeOf } from "../page/clipboard";
import { TEXT_FIELD } from "../page/dom";
import { fromPicker } from "./uploads";
import type { Workspace } from "./workspace";

export function acceptPastes(workspace: Workspace, editor: Editor): void {
  /** Only what could be a file replaces the text, and only if it was aimed at no place in it. */
  function replaces(shape: ReturnType<typeof shapeOf>, isInEditor: boolean): boolean {
    const { from, to } = editor.selection;
    if (shape === "piece") return false;
    // A sitemap is never meant to become a part of robots.txt.
    if (workspace.active.isRobots) return shape === "document";
    // An address over a selection corrects it. On its own it asks where that site's sitemap is.
    if (workspace.active.isUntouchedExample) return shape !== "address" || from === to;
    if (isInEditor || from !== to) return false;
    // Lines may be meant for a text sitemap, if its cursor has been put somewhere.
    return shape === "document" || (shape === "lines" && from === 0);
  }

  function overwritesAll(shape: ReturnType<typeof shapeOf>): boolean {
    const { from, to } = editor.selection;
    return (shape === "document" || shape === "lines") && to - from === workspace.active.length;
  }

  /** Says whether the paste was taken. If not, it is left to whatever has the focus. */
  function takeText(text: string): boolean {
    const focus = document.activeElement;
    const isInEditor = focus === editor.view.contentDOM;
    if (!text || (!isInEditor && focus?.closest("textarea, .cm-content, dialog"))) return false;
    const shape = shapeOf(text);
    if (focus?.matches(TEXT_FIELD)) {
      // A filter or an address is never a whole sitemap, but a search may be for anything.
      if (shape !== "document" || focus.closest(".cm-editor")) return false;
      workspace.openText(text);
    } else if (replaces(shape, isInEditor)) {
      workspace.openText(text);
      // As after any paste, the next one goes behind it.
      if (isInEditor) editor.focusAtEnd();
    } else if (overwritesAll(shape) && workspace.leaveSiteFor(text)) {
      editor.focusAtEnd();
    } else if (isInEditor) {
      return false;
    } else {
      editor.paste(text);
    }
    return true;
  }

  const listener = (event: ClipboardEvent) => {
    const { text, files } = pastedIn(event);
    if (files.length > 0) void workspace.openFiles(fromPicker(files), { add: false });
    else if (!takeText(text)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener("paste", listener, { capture: true });
}
