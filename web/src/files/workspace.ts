// The open files. Keeps the core's copies in step with them, and makes replacing them undoable.

import { redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { Annotation, type Transaction } from "@codemirror/state";
import type { Checker } from "../checker";
import { listChanges } from "../editor/changes";
import type { Editor } from "../editor/editor";
import { textInTurns } from "../editor/large-text";
import { t } from "../page/language";
import { dismissNotice, refuse } from "../page/notices";
import type { Refused } from "../protocol";
import { approximateText, exactText } from "./decoding";
import { type Example, PASSING } from "./examples";
import { askAboutNamesakes } from "./namesakes";
import type { OpenFile } from "./open-file";

/** Marks the changes of a `fix` answer. The core holds the fixed text, and need not be sent it. */
export const fixedInCore = Annotation.define<true>();

/** It never ends in .txt, which would let a site's address pass as a text sitemap of one line. */
const PASTED_NAME = "sitemap.xml";

/** How many characters of replaced files are kept for undoing, besides the latest. */
const UNDO_BUDGET = 32 * 1024 ** 2;

interface Layout {
  files: OpenFile[];
  active: OpenFile;
}

/** What was open before a replacement, and how many edits each file had just after it. */
interface Step extends Layout {
  edits: Map<number, number>;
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
  ) {
    this.active = this.createExample(PASSING);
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
    dismissNotice();
    const file = this.active.id;
    if (transaction.annotation(fixedInCore)) this.checker.send({ type: "accept", file });
    else this.checker.send({ type: "edit", file, changes: listChanges(transaction.changes) });
  }

  activate(active: OpenFile): void {
    if (active !== this.active) this.show({ files: this.files, active });
  }

  openText(text: string): void {
    if (text.length > MAX_INPUT_BYTES) refuse(t("files.too-long"));
    else this.replace([this.create(text, PASTED_NAME)]);
  }

  openExample(example: Example): void {
    this.replace([this.createExample(example)]);
  }

  /** Opens files in place of those that are open, or beside them. */
  async openFiles(chosen: File[], { add }: { add: boolean }): Promise<void> {
    if (!add) return this.readAll(chosen, () => []);
    const isAmong = (files: { name: string }[], { name }: OpenFile) =>
      files.some((file) => file.name === name);
    const namesakes = this.files.filter((file) => isAmong(chosen, file));
    const names = namesakes.map(({ name }) => name);
    const choice = names.length > 0 ? await askAboutNamesakes(names) : "keep";
    if (choice === "cancel") return;
    const yielding = choice === "replace" ? namesakes : [];
    return this.readAll(chosen, (opened) =>
      this.files.filter((file) => !(yielding.includes(file) && isAmong(opened, file))),
    );
  }

  close(file: OpenFile): void {
    const rest = this.files.filter((other) => other !== file);
    this.replace(rest, file === this.active ? rest[0] : this.active);
  }

  /** Puts a text in the place of the active file, which could not be decoded. */
  convert(text: string): void {
    const converted = this.create(text, this.active.name);
    this.replace(this.files.with(this.files.indexOf(this.active), converted), converted);
  }

  get canUndo(): boolean {
    return this.past.length > 0 || this.files.some(({ state }) => undoDepth(state) > 0);
  }

  get canRedo(): boolean {
    return this.future.length > 0 || redoDepth(this.active.state) > 0;
  }

  /** Takes back the edits since the latest replacement, the active file's first, and then that. */
  undo(): void {
    const step = this.past.at(-1);
    const edited = [this.active, ...this.files].find(
      ({ id, state }) => undoDepth(state) > (step?.edits.get(id) ?? 0),
    );
    if (edited) {
      this.activate(edited);
      undo(this.editor.view);
    } else if (step) {
      this.past.pop();
      this.future.push({ files: this.files, active: this.active });
      this.show(step);
    }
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

  private create(text: string, name: string): OpenFile {
    return { id: ++this.lastId, name, state: this.editor.createState(text) };
  }

  private createExample({ text, name }: Example): OpenFile {
    const file = this.create(text(), name);
    return { ...file, saved: file.state.doc, example: file.state.doc };
  }

  /** Opens the files after any that are still being read, beside those that `kept` names. */
  private readAll(chosen: File[], kept: (opened: OpenFile[]) => OpenFile[]): Promise<void> {
    const earlier = this.opening;
    this.opening = this.checker.during(async () => {
      await earlier;
      const opened: OpenFile[] = [];
      const refusals: string[] = [];
      for (const source of chosen) {
        const file = await this.read(source);
        if ("id" in file) opened.push(file);
        else refusals.push(t("files.refused", { name: source.name, reason: file.refused }));
      }
      this.replace([...kept(opened), ...opened], opened[0] ?? null);
      if (refusals.length > 0) refuse(refusals.join(" "));
    });
    return this.opening;
  }

  /** The core gets the bytes themselves, so that its verdict equals the command line's. */
  private async read(source: File): Promise<OpenFile | Refused> {
    const { name } = source;
    // The core needs one byte too many to say that a file is too large.
    const buffer = await source
      .slice(0, MAX_INPUT_BYTES + 1)
      .arrayBuffer()
      .catch(() => null);
    if (!buffer) return { refused: t("files.unreadable") };
    const id = ++this.lastId;
    const original = new Uint8Array(buffer);
    const answer = this.checker.openBytes(id, name, original);
    // This lets the bytes leave for the worker, which checks them while the editor is filled.
    await Promise.resolve();
    let content: Uint8Array = original;
    let text = original.length <= MAX_INPUT_BYTES ? exactText(original) : null;
    if (text === null) {
      const opened = (await answer) ?? { refused: t("verdict.failed") };
      if ("refused" in opened) return opened;
      content = opened.bytes ?? original;
      text = opened.bytes?.length ? exactText(content) : null;
    }
    this.inCore.add(id);
    const saved = await textInTurns(text ?? approximateText(content));
    const file = { id, name, saved, state: this.editor.createState(saved, text === null) };
    return text === null ? { ...file, undecoded: { original, content } } : file;
  }

  private replace(files: OpenFile[], active: OpenFile | null = files[0] ?? null): void {
    if (!active) return;
    this.future = [];
    this.advance({ files, active });
  }

  private advance(next: Layout): void {
    let budget = UNDO_BUDGET;
    const overBudget = this.past.findLastIndex(({ files }) => {
      for (const { state } of files) budget -= state.doc.length;
      return budget < 0;
    });
    const edits = new Map(next.files.map(({ id, state }) => [id, undoDepth(state)]));
    const step = { files: this.files, active: this.active, edits };
    this.past = [...this.past.slice(overBudget + 1), step];
    this.show(next);
  }

  private show({ files, active }: Layout): void {
    this.files = files;
    this.active = active;
    dismissNotice();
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
