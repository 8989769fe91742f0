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
import { type Command, EditorView, keymap } from "@codemirror/view";
import { withLineEnd } from "../page/clipboard";

/** The line break that a position is inside of, if any. Some generators write two CRs in it. */
function crlfAround(doc: Text, position: number): { from: number; to: number } | null {
  const before = /\r*$/.exec(doc.sliceString(Math.max(0, position - 2), position))?.[0];
  const after = /^\r?\n/.exec(doc.sliceString(position, position + 2))?.[0];
  return before && after ? { from: position - before.length, to: position + after.length } : null;
}

function outsideCrlf(doc: Text, position: number): number {
  return crlfAround(doc, position)?.from ?? position;
}

const keepCrlfWhole = EditorState.transactionFilter.of((transaction) => {
  const events = ["delete", "input.drop", "move.drop"];
  if (!events.some((event) => transaction.isUserEvent(event))) return transaction;
  const { doc } = transaction.startState;
  const changes: ChangeSpec[] = [];
  let mended = false;
  transaction.changes.iterChanges((from, to, _from, _to, insert) => {
    // Deleting only the CR deletes the whole line break. Deleting up to the line's end does not.
    const end = crlfAround(doc, to)?.[to === from + 1 ? "to" : "from"] ?? to;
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
    const crlf = crlfAround(view.state.doc, head + 1);
    if (!(empty || extend) || !crlf) return false;
    const selection = { anchor: extend ? anchor : crlf.to, head: crlf.to };
    view.dispatch({ selection, scrollIntoView: true, userEvent: "select" });
    return true;
  };
}

/** The line end after the selection, or else the one before it. Those inside will be replaced. */
function nearestLineEnd({ doc, selection }: EditorState): string | undefined {
  const { from, to } = selection.main;
  const after = doc.lineAt(to).to;
  const lineFeed = after < doc.length ? after : doc.lineAt(from).from - 1;
  if (lineFeed < 0) return undefined;
  const crlf = crlfAround(doc, lineFeed);
  return crlf ? doc.sliceString(crlf.from, crlf.to) : "\n";
}

/** Gives pasted or dropped text the line ends of the text around it. */
export function fitLineEnds(text: string, state: EditorState): string {
  return withLineEnd(text, nearestLineEnd(state));
}

/** Breaks the line as its neighbours are broken, and keeps its indentation. */
const breakLine: Command = (view) => {
  const { doc, selection, readOnly } = view.state;
  if (readOnly) return true;
  const line = doc.lineAt(selection.main.from);
  const ending = nearestLineEnd(view.state) ?? "\n";
  const indentation = /^[ \t]*/.exec(line.text)?.[0].slice(0, selection.main.from - line.from);
  view.dispatch(view.state.replaceSelection(ending + indentation), {
    scrollIntoView: true,
    userEvent: "input",
  });
  return true;
};

export const losslessLineEnds: Extension = [
  EditorState.lineSeparator.of("\n"),
  EditorView.clipboardInputFilter.of(fitLineEnds),
  // Filters run from last to first.
  keepCursorOut,
  keepCrlfWhole,
  keymap.of([
    { key: "Enter", run: breakLine, shift: breakLine },
    { key: "ArrowRight", run: stepOverCrlf(false), shift: stepOverCrlf(true) },
  ]),
];
