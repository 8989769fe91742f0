// One file in the editor.

import type { EditorState, Text } from "@codemirror/state";

export interface OpenFile {
  readonly id: number;
  readonly name: string;
  state: EditorState;
  /** The text as it also exists outside this tab: as it was opened, or last saved. */
  saved?: Text;
  /** The text that it had, if it began as an example. */
  readonly example?: Text;
  /** Set when the bytes are not UTF-8. The text is then only a read-only likeness of them. */
  readonly undecoded?: { original: Uint8Array; content: Uint8Array };
}

export function isUnsaved({ state: { doc }, saved }: OpenFile): boolean {
  return doc.length > 0 && !saved?.eq(doc);
}

export function isUntouchedExample({ example, state }: OpenFile): boolean {
  return example?.eq(state.doc) === true;
}
