// A minified sitemap is one line, of which the browser lays out several screens at every change.

import type { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

const LONG_LINE = 10_000;

export function isInLongLine(state: EditorState, position: number): boolean {
  return state.doc.lineAt(position).length > LONG_LINE;
}

/** Left to itself, the browser lays the line out several times before the editor hears of a key. */
export const directTyping = EditorView.domEventHandlers({
  keypress({ key, ctrlKey, metaKey }, view) {
    const { state } = view;
    const isCharacter = key.length === 1 && !ctrlKey && !metaKey;
    if (!isCharacter || state.readOnly || !isInLongLine(state, state.selection.main.head))
      return false;
    view.dispatch(state.replaceSelection(key), { scrollIntoView: true, userEvent: "input.type" });
    return true;
  },
});
