// The editor splits lines at LF alone, so that a CR stays in the text, unseen, at its line's end.
// These extensions make a CRLF behave as one character all the same.

import {
  type ChangeSpec,
  EditorSelection,
  EditorState,
  type Extension,
  type Text,
  Transaction,
} from "@codemirror/state";
import { type Command, keymap } from "@codemirror/view";

function splitsCrlf(doc: Text, position: number): boolean {
  return position > 0 && doc.sliceString(position - 1, position + 1) === "\r\n";
}

function outsideCrlf(doc: Text, position: number): number {
  return splitsCrlf(doc, position) ? position - 1 : position;
}

const keepCrlfWhole = EditorState.transactionFilter.of((transaction) => {
  const events = ["delete", "input.drop", "move.drop"];
  if (!events.some((event) => transaction.isUserEvent(event))) return transaction;
  const { doc } = transaction.startState;
  const changes: ChangeSpec[] = [];
  let mended = false;
  transaction.changes.iterChanges((from, to, _from, _to, insert) => {
    // Deleting just the CR means the line break; deleting up to the line's end does not.
    const end = to === from + 1 && splitsCrlf(doc, to) ? to + 1 : outsideCrlf(doc, to);
    const start = outsideCrlf(doc, from);
    changes.push({ from: start, to: end, insert });
    mended ||= start !== from || end !== to;
  });
  const userEvent = transaction.annotation(Transaction.userEvent);
  return mended ? { changes, userEvent, scrollIntoView: true } : transaction;
});

const keepCursorOut = EditorState.transactionFilter.of((transaction) => {
  const { newDoc, newSelection } = transaction;
  const anchor = outsideCrlf(newDoc, newSelection.main.anchor);
  const head = outsideCrlf(newDoc, newSelection.main.head);
  if (anchor === newSelection.main.anchor && head === newSelection.main.head) return transaction;
  const range = EditorSelection.range(anchor, head, newSelection.main.goalColumn);
  return [transaction, { selection: EditorSelection.create([range]), sequential: true }];
});

function stepOverCrlf(extend: boolean): Command {
  return (view) => {
    const { anchor, head, empty } = view.state.selection.main;
    if (!(empty || extend) || !splitsCrlf(view.state.doc, head + 1)) return false;
    const selection = { anchor: extend ? anchor : head + 2, head: head + 2 };
    view.dispatch({ selection, scrollIntoView: true, userEvent: "select" });
    return true;
  };
}

/** Breaks the line as it ends itself, or as the one before does, and keeps its indentation. */
const breakLine: Command = (view) => {
  const { doc, selection, readOnly } = view.state;
  if (readOnly) return true;
  const line = doc.lineAt(selection.main.from);
  const ending = splitsCrlf(doc, line.to < doc.length ? line.to : line.from - 1) ? "\r\n" : "\n";
  const indentation = /^[ \t]*/.exec(line.text)?.[0].slice(0, selection.main.from - line.from);
  view.dispatch(view.state.replaceSelection(ending + indentation), {
    scrollIntoView: true,
    userEvent: "input",
  });
  return true;
};

export const losslessLineEnds: Extension = [
  EditorState.lineSeparator.of("\n"),
  // Filters run from last to first.
  keepCursorOut,
  keepCrlfWhole,
  keymap.of([
    { key: "Enter", run: breakLine, shift: breakLine },
    { key: "ArrowRight", run: stepOverCrlf(false), shift: stepOverCrlf(true) },
  ]),
];
