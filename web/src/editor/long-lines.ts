// A minified sitemap is one line, of which the browser lays out several screens at every change.

import { ChangeSet, EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

const LONG_LINE = 10_000;

export function isInLongLine(state: EditorState, position: number): boolean {
  return state.doc.lineAt(position).length > LONG_LINE;
}

/**
 * Types without the browser's help where that does harm. It lays a long line out several times for
 * one key, and in joining two lines it may drop the hidden CR at the end of the second.
 */
export const directTyping = EditorView.domEventHandlers({
  keypress({ key, ctrlKey, metaKey }, view) {
    const { state } = view;
    const isCharacter = key.length === 1 && !ctrlKey && !metaKey;
    const { from, to } = state.selection.main;
    const doesHarm = isInLongLine(state, from) || state.doc.lineAt(from).to < to;
    if (!isCharacter || state.readOnly || !doesHarm) return false;
    view.dispatch(state.replaceSelection(key), { scrollIntoView: true, userEvent: "input.type" });
    return true;
  },
});

/**
 * The history keeps the text that each change took out, and in a browser such a piece keeps the whole
 * line alive that it was cut from. A hundred fixes would hold a hundred files, so it is given copies.
 */
export const leanHistory = EditorState.transactionExtender.of(({ changes, startState }) => {
  changes.iterChangedRanges((from) => {
    if (!isInLongLine(startState, from)) return;
    changes.invert = (doc) => {
      const inverse = ChangeSet.prototype.invert.call(changes, doc);
      return ChangeSet.fromJSON(structuredClone(inverse.toJSON()));
    };
  });
  return null;
});
