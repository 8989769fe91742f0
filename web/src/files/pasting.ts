// A paste anywhere on the page. A whole document replaces the sitemap in the editor, anything
// replaces a placeholder, and anything else goes to the selection.

import type { Editor } from "../editor/editor";
import {
  hasTags,
  isMarkupDocument,
  isPlainDocument,
  looksLikeSitemap,
  pastedIn,
} from "../page/clipboard";
import { TEXT_FIELD } from "../page/dom";
import { headOf, hostOfSitemap } from "./hosts";
import type { Intake } from "./intake";
import type { OpenFile } from "./open-file";
import { fromPicker } from "./uploads";
import type { Workspace } from "./workspace";

/** Whether plain lines are more lines for the open text, and not a document of their own. */
function addsLinesTo(file: OpenFile, text: string): boolean {
  const [open, pasted] = [headOf(file.text), headOf(text)];
  if (file.isRobots) return !looksLikeSitemap(pasted);
  if (hasTags(open) || hostOfSitemap(open) !== hostOfSitemap(pasted)) return false;
  return !wouldJoinLines(file, text) && !isNewVersion(pagesIn(open), pagesIn(pasted));
}

/** Whether the paste's first address would be glued to the end of the one before the cursor. */
function wouldJoinLines({ state }: OpenFile, text: string): boolean {
  const { from } = state.selection.main;
  return from > state.doc.lineAt(from).from && !/^[\r\n]/.test(text);
}

/** A new version of a text sitemap repeats at least half of the old one's pages. */
function isNewVersion(old: string[], pasted: string[]): boolean {
  const repeated = new Set(pasted);
  return 2 * old.filter((page) => repeated.has(page)).length >= old.length;
}

/** The paths in a list, without the differences in spelling that a mend makes. */
function pagesIn(list: string): string[] {
  return (list.match(/\S.*/g) ?? []).map((line) =>
    line.replace(/^\w+:\/\/[^/]*|%[\da-f]{2}|[^\w?=]/gi, ""),
  );
}

export function acceptPastes(workspace: Workspace, intake: Intake, editor: Editor): void {
  function replacesSitemap(text: string, isInField: boolean): boolean {
    if (isMarkupDocument(text)) return true;
    if (isInField) return false;
    const { active } = workspace;
    const { from, to } = editor.selection;
    if (isPlainDocument(headOf(text)) && !addsLinesTo(active, text)) return true;
    return from === to ? active.isPlaceholder : to - from === active.length && !active.isRobots;
  }

  /** Handles a paste, and says whether it did. If not, the paste goes to whatever has the focus. */
  function takeText(text: string): boolean {
    const focus = document.activeElement;
    if (!text || focus?.closest("dialog")) return false;
    const isInEditor = focus === editor.view.contentDOM;
    const isInField = !isInEditor && Boolean(focus?.matches(`${TEXT_FIELD}, .cm-content`));
    if (replacesSitemap(text, isInField)) {
      workspace.replaceSitemap(text);
      // As after any paste, the cursor is behind it.
      if (isInEditor) editor.focusAtEnd();
      return true;
    }
    if (isInEditor || isInField) return false;
    editor.paste(text);
    return true;
  }

  const listener = (event: ClipboardEvent) => {
    const { text, files } = pastedIn(event);
    if (files.length > 0) void intake.open(fromPicker(files), { add: false });
    else if (!takeText(text)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener("paste", listener, { capture: true });
}
