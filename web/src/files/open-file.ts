// One file in the editor.

import type { EditorState, Text } from "@codemirror/state";

export interface OpenFile {
  readonly id: number;
  /** Its path, if it came from a folder or a zip. */
  readonly name: string;
  state: EditorState;
  /** The text that it was opened with, if it is a true copy of a file. */
  readonly opened?: Text;
  /** The text as it also exists outside this tab: as it was opened, or last saved. */
  saved?: Text;
  /** It began as an example. */
  readonly isExample?: boolean;
  /** It came as gzip. */
  readonly packed?: boolean;
  /** What the pages say that it was found beside. */
  build?: string | null;
  /** The listed address that the user has paired it with. */
  address?: string;
  /** Set when the bytes are not UTF-8. The text is then only a read-only likeness of them. */
  readonly undecoded?: { original: Uint8Array; content: Uint8Array };
}

export function isUnsaved({ state: { doc }, saved }: OpenFile): boolean {
  return doc.length > 0 && !saved?.eq(doc);
}

export function isChanged({ state: { doc }, opened }: OpenFile): boolean {
  return !opened?.eq(doc);
}

export function isUntouchedExample(file: OpenFile): boolean {
  return file.isExample === true && !isChanged(file);
}
