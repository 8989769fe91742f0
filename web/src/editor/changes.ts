// Between the editor's changes and the protocol's.

import { isolateHistory } from "@codemirror/commands";
import { type Annotation, ChangeSet, type Text } from "@codemirror/state";
import type { Change } from "../protocol";

/** Changes nearer to each other than this many characters cost less as one. */
const NEAR = 4096;

export function listChanges(changes: ChangeSet): Change[] {
  const list: Change[] = [];
  changes.iterChanges((from, to, _from, _to, inserted) =>
    list.push([from, to, inserted.toString()]),
  );
  return list;
}

/** A transaction that is an undo step of its own, and leaves the cursor at its first change. */
export function asOneStep(doc: Text, rounds: Change[][], ...annotations: Annotation<unknown>[]) {
  return {
    changes: composeRounds(doc, rounds),
    selection: { anchor: Math.min(...rounds.flatMap((round) => round[0]?.[0] ?? [])) },
    annotations: [isolateHistory.of("full"), ...annotations],
  };
}

/** Composes rounds of changes into one change, which refers to the text before the first round. */
function composeRounds(doc: Text, rounds: Change[][]): ChangeSet {
  let all = ChangeSet.empty(doc.length);
  for (const round of rounds) {
    const text = all.apply(doc);
    all = all.compose(ChangeSet.of(joinNeighbours(text, round), text.length, "\n"));
  }
  return all;
}

/**
 * Joins changes that lie close together. The editor copies a line for each change in it, which
 * would be too slow for a minified file.
 */
function joinNeighbours(doc: Text, changes: Change[]) {
  const joined: { from: number; to: number; insert: string }[] = [];
  let lineEnd = -1;
  for (const [from, to, insert] of changes) {
    const last = joined.at(-1);
    if (last && from <= Math.max(lineEnd, last.to + NEAR)) {
      last.insert += doc.sliceString(last.to, from) + insert;
      last.to = to;
    } else {
      joined.push({ from, to, insert });
    }
    if (to > lineEnd) lineEnd = doc.lineAt(to).to;
  }
  return joined;
}
