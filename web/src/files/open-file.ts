// One open file.

import { undoDepth } from "@codemirror/commands";
import type { EditorState, Text, Transaction } from "@codemirror/state";
import type { Editor } from "../editor/editor";
import type { Bare, RobotsFile, Role } from "../protocol";
import type { Handed } from "../runtime/messages";

/** A folder that has pages but no sitemap. Its robots.txt is opened once there is one. */
export type BareFolder = Bare & { robots: RobotsFile[] };

export interface Origin {
  /** Its path, if it came from a folder or a zip. */
  name: string;
  /** Where it came from. A file or an example also exists outside this tab, and a text does not. */
  kind: "file" | "example" | "text";
  /** A sitemap, unless this says otherwise. */
  role?: Role;
  /** Whether it came as gzip. */
  packed?: boolean;
  /** Set if it is the empty stand-in for the sitemap of a folder that has none. */
  bare?: BareFolder;
  /** Set when the bytes are not UTF-8. The text is then read-only, and only approximate. */
  undecoded?: { original: Uint8Array; content: Uint8Array };
}

const MOST_STRAY_BLANKS = 100;

let lastId = 0;

/** The number by which the core is to know a file. */
export function newFileId(): number {
  return ++lastId;
}

/** A sitemap or robots.txt: where it came from, its text and history, and whether it is saved. */
export class OpenFile {
  readonly name: string;
  /** The listed address that the user has paired it with. */
  address: string | undefined;
  /** What the core read from the HTML pages in this file's folder or zip. */
  build: string | null = null;
  /** It counts as a file of that folder, though the folder did not have it. */
  isNewInFolder = false;
  /** Set if it came with recordings: those uploads, which are read again with any later ones. */
  recordings: Handed[] | undefined;
  /** Set for a paste: whether the text that came is a sitemap, and not an address or a web page. */
  pasted: { isSitemap: boolean } | undefined;
  /** The texts that have been downloaded or copied. */
  private readonly saved: Text[] = [];
  /** The texts that were overwritten as a whole, each with the number of edits before that. */
  private overwritten: { text: Text; depth: number }[] = [];
  /**
   * The editor's state. It is made on first use, since it doubles a text's memory and most files
   * are never shown.
   */
  private made: { state: EditorState; first: Text } | undefined;

  constructor(
    readonly origin: Origin,
    private source: string | Text,
    private readonly editor: Editor,
    readonly id = newFileId(),
  ) {
    this.name = origin.name;
  }

  get state(): EditorState {
    return this.make().state;
  }

  get length(): number {
    return this.text.length;
  }

  get text(): string | Text {
    return this.made?.state.doc ?? this.source;
  }

  /** How many edits there are to undo. */
  get depth(): number {
    return this.made ? undoDepth(this.made.state) : 0;
  }

  get isRobots(): boolean {
    return this.origin.role === "robots";
  }

  /** Whether it is saved as gzip, so that it can take the place of the original. */
  get isPacked(): boolean {
    return this.origin.packed || /\.gz$/i.test(this.name);
  }

  /**
   * Whether the editor was cleared. An opened file that is empty does not count: it gets a finding.
   */
  get isBlank(): boolean {
    return this.origin.kind !== "file" && this.length === 0;
  }

  /** The folder for which a sitemap can be created, as long as nothing has been written. */
  get bare(): BareFolder | undefined {
    return this.isBlank ? this.origin.bare : undefined;
  }

  get isEdited(): boolean {
    return this.made?.first.eq(this.made.state.doc) === false;
  }

  /** Whether it differs from every file that was opened. */
  get isChanged(): boolean {
    return this.origin.kind === "text" || this.isEdited;
  }

  get isUntouchedExample(): boolean {
    return this.origin.kind === "example" && !this.isEdited;
  }

  /**
   * The untouched example, an empty editor, or an unedited paste that is no sitemap. It is nobody's
   * work, so it is never saved, exported or guarded, and what comes next takes its place.
   */
  get isPlaceholder(): boolean {
    if (this.isRobots) return false;
    if (holdsNothing(this.text)) return this.isChanged;
    return this.cameAsPlaceholder && !this.isEdited;
  }

  /** Whether its present text exists nowhere but in this tab. */
  get isUnsaved(): boolean {
    return this.isChanged && this.wouldLose(this.state.doc);
  }

  /** Whether it had a text that was overwritten as a whole, and that only Undo can bring back. */
  get hidesUnsavedText(): boolean {
    return this.overwritten.some(({ text }) => this.wouldLose(text));
  }

  /** Whether a text that this file has held is work that exists nowhere but in this tab. */
  wouldLose(text: Text): boolean {
    const cameAsWork = this.origin.kind === "text" && !this.cameAsPlaceholder;
    const safe = cameAsWork ? this.saved : [this.make().first, ...this.saved];
    return !holdsNothing(text) && !safe.some((other) => other.eq(text));
  }

  markSaved(text: Text): void {
    this.saved.push(text);
  }

  apply(transaction: Transaction): void {
    const { startState, state, docChanged } = transaction;
    this.make().state = state;
    if (docChanged && overwritesAll(transaction)) {
      this.overwritten.push({ text: startState.doc, depth: undoDepth(startState) });
    }
  }

  /** Forgets the texts that undone edits overwrote, since those edits can no longer be redone. */
  forgetUndone(): void {
    this.overwritten = this.overwritten.filter(({ depth }) => depth < this.depth);
  }

  private get cameAsPlaceholder(): boolean {
    return this.origin.kind === "example" || this.pasted?.isSitemap === false;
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

/** Whether a text is empty, or is only the few blanks that a stray key leaves. */
function holdsNothing(text: string | Text): boolean {
  return text.length <= MOST_STRAY_BLANKS && text.toString().trim() === "";
}

/** Whether the user has typed, pasted or deleted while all of the text was selected. */
function overwritesAll(transaction: Transaction): boolean {
  const { selection, doc } = transaction.startState;
  const isByHand = transaction.isUserEvent("input") || transaction.isUserEvent("delete");
  return isByHand && selection.main.to - selection.main.from === doc.length;
}
