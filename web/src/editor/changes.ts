// Between the editor's changes and the protocol's.

import type { ChangeSet, Text } from "@codemirror/state";
import type { Change } from "../protocol";

export function listChanges(changes: ChangeSet): Change[] {
  const list: Change[] = [];
  changes.iterChanges((from, to, _from, _to, inserted) =>
    list.push([from, to, inserted.toString()]),
  );
  return list;
}

/**
 * Rounds of changes as one replacement, from the first place that they touch to the last. The editor
 * copies a line for each change in it, which 50,000 fixes in a minified file could not afford.
 */
export function mergeRounds(doc: Text, rounds: Change[][]) {
  let text = doc.toString();
  let sameBefore = text.length;
  let sameAfter = text.length;
  for (const round of rounds) {
    const pieces: string[] = [];
    let done = 0;
    for (const [from, to, insert] of round) {
      pieces.push(text.slice(done, from), insert);
      sameBefore = Math.min(sameBefore, from);
      done = to;
    }
    sameAfter = Math.min(sameAfter, text.length - done);
    text = pieces.join("") + text.slice(done);
  }
  return {
    from: sameBefore,
    to: doc.length - sameAfter,
    insert: text.slice(sameBefore, text.length - sameAfter),
  };
}
