// The open files. Keeps the core's copies in step with them, and makes replacing them undoable.

import { redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import type { EditorState, Transaction } from "@codemirror/state";
import type { Checker } from "../checker";
import { listChanges } from "../editor/changes";
import type { Editor } from "../editor/editor";
import { textInTurns } from "../editor/large-text";
import { t } from "../page/language";
import { dismissNotice, refuse } from "../page/notices";
import { approximateText, convertedText, exactText } from "./decoding";

/** The most that the core takes. Of a larger file it needs one more byte to say so. */
export const MAX_BYTES = 128 * 1024 ** 2;

/** How many characters of replaced files are kept for undoing, besides the latest. */
const UNDO_BUDGET = 32 * 1024 ** 2;

export interface OpenFile {
  readonly id: number;
  readonly name: string;
  state: EditorState;
  /** Set when the bytes are not UTF-8. The text is then only a read-only likeness of them. */
  readonly undecoded?: { original: Uint8Array; content: Uint8Array };
}

interface Layout {
  files: OpenFile[];
  active: OpenFile;
}

/** What was open before a replacement, and how many edits could be undone just after it. */
interface Step extends Layout {
  edits: number;
}

export class Workspace {
  files: OpenFile[];
  active: OpenFile;
  private lastId = 0;
  private readonly inCore = new Set<number>();
  private past: Step[] = [];
  private future: Layout[] = [];
  private opening = Promise.resolve();

  constructor(
    private readonly checker: Checker,
    private readonly editor: Editor,
    /** Other files are open, or another is active. */
    private readonly onSwitch: () => void,
    first: string,
  ) {
    this.active = this.create(first);
    this.files = [this.active];
  }

  start(): void {
    this.show(this);
  }

  /** Every transaction of the editor comes through here. */
  record(transaction: Transaction): void {
    this.active.state = transaction.state;
    if (!transaction.docChanged) return;
    if (!transaction.isUserEvent("undo") && !transaction.isUserEvent("redo")) this.future = [];
    const changes = listChanges(transaction.changes);
    this.checker.send({ type: "edit", file: this.active.id, changes });
  }

  activate(active: OpenFile): void {
    if (active !== this.active) this.show({ files: this.files, active });
  }

  openText(text: string, name?: string): void {
    dismissNotice();
    if (text.length > MAX_BYTES) refuse(t("files.too-long"));
    else this.replace([this.create(text, name)]);
  }

  /** Opens files in place of those that are open, or beside them. */
  openFiles(chosen: File[], { add }: { add: boolean }): Promise<void> {
    dismissNotice();
    const earlier = this.opening;
    this.opening = this.checker.during(async () => {
      await earlier;
      const opened: OpenFile[] = [];
      for (const source of chosen) {
        const file = await this.read(source);
        if (file) opened.push(file);
      }
      const isNewVersion = ({ name }: OpenFile) => opened.some((file) => file.name === name);
      const kept = add ? this.files.filter((file) => !isNewVersion(file)) : [];
      this.replace([...kept, ...opened], opened[0] ?? null);
    });
    return this.opening;
  }

  close(file: OpenFile): void {
    const rest = this.files.filter((other) => other !== file);
    this.replace(rest, file === this.active ? rest[0] : this.active);
  }

  convert(encoding: string): void {
    const { undecoded, name } = this.active;
    const text = undecoded ? convertedText(undecoded.content, encoding) : null;
    if (text === null) {
      refuse(t("encoding.wrong", { encoding }));
      return;
    }
    const converted = this.create(text, name);
    this.replace(this.files.with(this.files.indexOf(this.active), converted), converted);
  }

  get canUndo(): boolean {
    return this.past.length > 0 || undoDepth(this.active.state) > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0 || redoDepth(this.active.state) > 0;
  }

  /** Takes back the latest edit or, when none is more recent, the latest replacement. */
  undo(): void {
    const step = this.past.at(-1);
    if (!step || this.edits() > step.edits) {
      undo(this.editor.view);
      return;
    }
    this.past.pop();
    this.future.push({ files: this.files, active: this.active });
    this.show(step);
  }

  redo(): void {
    if (redo(this.editor.view)) return;
    const next = this.future.pop();
    if (next) this.advance(next);
  }

  /** For a new Python. */
  resend(): void {
    this.inCore.clear();
    this.synchronise();
  }

  private create(text: string, name = "sitemap.xml"): OpenFile {
    return { id: ++this.lastId, name, state: this.editor.createState(text) };
  }

  /** The core gets the bytes themselves, so that its verdict equals the command line's. */
  private async read(source: File): Promise<OpenFile | null> {
    const { name } = source;
    const buffer = await source
      .slice(0, MAX_BYTES + 1)
      .arrayBuffer()
      .catch(() => null);
    if (!buffer) return this.refuseFile(name, t("files.unreadable"));
    const id = ++this.lastId;
    const original = new Uint8Array(buffer);
    const answer = this.checker.openBytes(id, name, original);
    // This lets the bytes leave for the worker, which checks them while the editor is filled.
    await Promise.resolve();
    let content: Uint8Array = original;
    let text = original.length <= MAX_BYTES ? exactText(original) : null;
    if (text === null) {
      const opened = (await answer) ?? { refused: t("verdict.failed") };
      if ("refused" in opened) return this.refuseFile(name, opened.refused);
      content = opened.bytes ?? original;
      text = opened.bytes?.length ? exactText(content) : null;
    }
    this.inCore.add(id);
    const doc = await textInTurns(text ?? approximateText(content));
    if (text !== null) return { id, name, state: this.editor.createState(doc) };
    return {
      id,
      name,
      state: this.editor.createState(doc, true),
      undecoded: { original, content },
    };
  }

  private refuseFile(name: string, reason: string): null {
    refuse(t("files.refused", { name, reason }));
    return null;
  }

  private replace(files: OpenFile[], active: OpenFile | null = files[0] ?? null): void {
    if (!active) return;
    this.future = [];
    this.advance({ files, active });
  }

  private advance(next: Layout): void {
    let budget = UNDO_BUDGET;
    const overBudget = this.past.findLastIndex(({ files }) => {
      budget -= sum(files, ({ state }) => state.doc.length);
      return budget < 0;
    });
    const step = { files: this.files, active: this.active, edits: this.edits(next.files) };
    this.past = [...this.past.slice(overBudget + 1), step];
    this.show(next);
  }

  private edits(files = this.files): number {
    return sum(files, ({ state }) => undoDepth(state));
  }

  private show({ files, active }: Layout): void {
    this.files = files;
    this.active = active;
    this.editor.show(active.state);
    this.onSwitch();
    this.synchronise();
  }

  private synchronise(): void {
    for (const id of this.inCore) {
      if (this.files.some((file) => file.id === id)) continue;
      this.inCore.delete(id);
      this.checker.send({ type: "close", file: id });
    }
    for (const { id, name, state, undecoded } of this.files) {
      if (this.inCore.has(id)) continue;
      this.inCore.add(id);
      if (undecoded) void this.checker.openBytes(id, name, undecoded.original);
      else this.checker.send({ type: "open", file: id, name, text: state.doc.toString() });
    }
    this.checker.invalidate();
  }
}

function sum(files: OpenFile[], measure: (file: OpenFile) => number): number {
  return files.reduce((total, file) => total + measure(file), 0);
}
