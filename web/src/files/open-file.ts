// One open file.

import type { EditorState, Text } from "@codemirror/state";
import type { Editor } from "../editor/editor";
import type { Bare, RobotsFile, Role } from "../protocol";

interface Origin {
  id: number;
  /** Its path, if it came from a folder or a zip. */
  name: string;
  /** Unlike what was pasted or converted, a file or an example also exists outside this tab. */
  kind: "file" | "example" | "text";
  /** A sitemap, unless this says otherwise. */
  role?: Role;
  /** It came as gzip. */
  packed?: boolean;
  /** It is the empty place of a sitemap, in a folder that has none. */
  bare?: Bare & { robots: RobotsFile[] };
  /** Set when the bytes are not UTF-8. The text is then read-only, and only approximate. */
  undecoded?: { original: Uint8Array; content: Uint8Array };
}

/** A sitemap or robots.txt: where it came from, its text and history, and whether it is saved. */
export class OpenFile {
  readonly id: number;
  readonly name: string;
  /** The listed address that the user has paired it with. */
  address: string | undefined;
  /** What the core read from the HTML pages in this file's folder or zip. */
  build: string | null = null;
  /** The text as it was last saved. */
  saved: Text | undefined;
  /** Made on first use, since it doubles a text's memory and most files are never shown. */
  private made: { state: EditorState; first: Text } | undefined;

  constructor(
    readonly origin: Origin,
    private source: string | Text,
    private readonly editor: Editor,
  ) {
    this.id = origin.id;
    this.name = origin.name;
  }

  get state(): EditorState {
    return this.make().state;
  }

  set state(state: EditorState) {
    this.make().state = state;
  }

  get length(): number {
    return this.text.length;
  }

  get text(): string | Text {
    return this.made?.state.doc ?? this.source;
  }

  get isRobots(): boolean {
    return this.origin.role === "robots";
  }

  /** It is saved as gzip, so that it can take the place of the original. */
  get isPacked(): boolean {
    return this.origin.packed || /\.gz$/i.test(this.name);
  }

  /** The editor was cleared. A file that is empty is not blank, and gets its finding. */
  get isBlank(): boolean {
    return this.origin.kind !== "file" && this.length === 0;
  }

  /** The folder for which a sitemap can be created, as long as nothing has been written. */
  get bare(): Origin["bare"] {
    return this.isBlank ? this.origin.bare : undefined;
  }

  get isChanged(): boolean {
    return this.origin.kind === "text" || this.made?.first.eq(this.made.state.doc) === false;
  }

  get isUnsaved(): boolean {
    return this.length > 0 && (this.saved ? !this.saved.eq(this.state.doc) : this.isChanged);
  }

  get isUntouchedExample(): boolean {
    return this.origin.kind === "example" && !this.isChanged;
  }

  /** How many edits there are to undo, or to redo. */
  depth(measure: (state: EditorState) => number): number {
    return this.made ? measure(this.made.state) : 0;
  }

  private make() {
    if (!this.made) {
      const state = this.editor.createState(this.source, this.origin.undecoded !== undefined);
      this.made = { state, first: state.doc };
      this.source = "";
    }
    return this.made;
  }
}
