// The open files. Keeps the core's copies in step with them, and makes every change undoable.

import { redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { Annotation, type StateCommand, type Transaction } from "@codemirror/state";
import type { Checker } from "../checker";
import { asOneStep, listChanges } from "../editor/changes";
import type { Editor } from "../editor/editor";
import { t } from "../page/language";
import { confirm, dismissNotice, refuse } from "../page/notices";
import type { FileChanges } from "../protocol";
import type { Handed } from "../runtime/messages";
import { type Example, PASSING } from "./examples";
import { askAboutNamesakes } from "./namesakes";
import { OpenFile } from "./open-file";
import { Reader, refusal } from "./reading";
import { areInUse, NO_SETTINGS, type Settings, type SettingsPanel } from "./settings";

/** Marks the changes of a `fix` answer. The core holds the fixed text, and need not be sent it. */
const fixedInCore = Annotation.define<true>();

/** It never ends in .txt, which would let a site's address pass as a text sitemap of one line. */
const PASTED_NAME = "sitemap.xml";

/** How many characters of replaced files are kept for undoing, besides the latest. */
const UNDO_BUDGET = 32 * 1024 ** 2;

const REFUSALS_SHOWN = 5;

/** One side of a change that is more than an edit to one file. */
interface Layout {
  files: OpenFile[];
  active: OpenFile;
  /** Only if the change touches them. */
  settings?: Settings;
  /** The files of which it is one edit each. */
  edited?: OpenFile[];
}

/** A side to return to, and how deep each file's history in that direction was on leaving it. */
interface Step extends Layout {
  depths: Map<number, number>;
}

export class Workspace {
  files: OpenFile[];
  active: OpenFile;
  private lastId = 0;
  private readonly inCore = new Set<number>();
  private buildsInCore: string[] = [];
  private past: Step[] = [];
  private future: Step[] = [];
  private opening = Promise.resolve();
  private readonly reader: Reader;

  constructor(
    private readonly checker: Checker,
    private readonly editor: Editor,
    private readonly options: SettingsPanel,
    /** Another file is active, or several were edited; with `others`, other files are open. */
    private readonly onSwitch: (change: { others: boolean }) => void,
  ) {
    this.reader = new Reader(checker, editor, () => ++this.lastId);
    this.active = this.createExample(PASSING);
    this.files = [this.active];
  }

  start(): void {
    this.show({ files: this.files, active: this.active });
  }

  find(id: number | null): OpenFile | undefined {
    return this.files.find((file) => file.id === id);
  }

  /** Every transaction of a file comes through here. */
  record(transaction: Transaction, edited = this.active): void {
    edited.state = transaction.state;
    if (!transaction.docChanged) return;
    if (!transaction.isUserEvent("undo") && !transaction.isUserEvent("redo")) this.future = [];
    dismissNotice();
    const file = edited.id;
    if (transaction.annotation(fixedInCore)) this.checker.send({ type: "accept", file });
    else this.checker.send({ type: "edit", file, changes: listChanges(transaction.changes) });
  }

  /** Makes the changes of a `fix` answer as one undo step. Says whether any text changed. */
  applyFixes(answer: FileChanges[]): boolean {
    const edited = answer.flatMap(({ file: id, rounds }) => {
      const file = this.find(id);
      if (!file) return [];
      const { doc } = file.state;
      if (file === this.active) this.editor.apply(rounds, fixedInCore.of(true));
      else this.record(file.state.update(asOneStep(doc, rounds, fixedInCore.of(true))), file);
      // A text that would be too long is refused, with a notice.
      return file.state.doc === doc ? [] : [file];
    });
    if (edited.some((file) => file !== this.active)) {
      this.advance({ files: this.files, active: this.active, edited });
    }
    return edited.length > 0;
  }

  activate(active: OpenFile | undefined): void {
    if (active && active !== this.active) this.show({ files: this.files, active });
  }

  /** Says which listed address the active file is, or with "" that the core should tell. */
  pair(address: string): void {
    this.active.address = address || undefined;
    this.checker.send({ type: "pair", file: this.active.id, address: address || null });
  }

  openText(text: string): void {
    if (text.length > MAX_INPUT_BYTES) refuse(t("files.too-long"));
    else this.startOver([this.create(text, { name: PASTED_NAME, kind: "text" })]);
  }

  openExample(example: Example): void {
    this.startOver([this.createExample(example)]);
  }

  /** Opens what the core finds among uploads, in place of the open files or beside them. */
  openFiles(uploads: Handed[] | Promise<Handed[]>, { add }: { add: boolean }): Promise<void> {
    const earlier = this.opening;
    this.opening = this.checker.during(async () => {
      await earlier;
      const handed = await Promise.resolve(uploads).catch(() => null);
      if (handed) await this.takeIn(handed, add);
      else refuse(t("files.folder-unreadable"));
    });
    return this.opening;
  }

  close(file: OpenFile): void {
    const rest = this.files.filter((other) => other !== file);
    this.replace(rest, file === this.active ? rest[0] : this.active);
  }

  /** Closes a file. If it was the only one, those that it replaced come back. */
  withdraw(file: OpenFile): void {
    const before = this.past.findLast(({ files }) => !files.includes(file));
    if (this.files.length > 1) this.close(file);
    else if (before) this.replace(before.files, before.active, before.settings);
  }

  /** Puts a text in the place of the active file, which could not be decoded. */
  convert(text: string): void {
    const { name, origin, address, build } = this.active;
    const converted = this.create(text, { name, kind: "text", packed: origin.packed });
    Object.assign(converted, { address, build });
    this.replace(this.files.with(this.files.indexOf(this.active), converted), converted);
  }

  get canUndo(): boolean {
    return this.past.length > 0 || this.files.some((file) => file.depth(undoDepth) > 0);
  }

  get canRedo(): boolean {
    return this.future.length > 0 || redoDepth(this.active.state) > 0;
  }

  /** Takes back the edits since the latest step, the active file's first, and then that. */
  undo(): void {
    if (this.revert(this.files, this.past.at(-1), undoDepth, undo)) return;
    const step = this.past.pop();
    if (!step) return;
    this.run(undo, step.edited);
    this.future.push(this.wayBack(step, redoDepth));
    this.show(step);
  }

  redo(): void {
    const step = this.future.at(-1);
    if (this.revert(step ? this.files : [], step, redoDepth, redo) || !step) return;
    this.future.pop();
    this.run(redo, step.edited);
    this.advance(step);
  }

  /** For a new Python. */
  resend(): void {
    this.inCore.clear();
    this.buildsInCore = [];
    this.synchronise();
  }

  /** Undoes or redoes one edit that comes before the step, if there is one. */
  private revert(
    others: OpenFile[],
    step: Step | undefined,
    depth: typeof undoDepth,
    command: StateCommand,
  ): boolean {
    const edited = [this.active, ...others].find(
      (file) => file.depth(depth) > (step?.depths.get(file.id) ?? 0),
    );
    this.activate(edited);
    return edited !== undefined && command(this.editor.view);
  }

  private run(command: StateCommand, files: OpenFile[] = []): void {
    for (const file of files) {
      command({ state: file.state, dispatch: (transaction) => this.record(transaction, file) });
    }
  }

  private create(text: string, origin: Omit<OpenFile["origin"], "id">): OpenFile {
    return new OpenFile({ ...origin, id: ++this.lastId }, text, this.editor);
  }

  private createExample({ text, name }: Example): OpenFile {
    return this.create(text(), { name, kind: "example" });
  }

  private async takeIn(uploads: Handed[], add: boolean): Promise<void> {
    // Without Python a loose file can still be shown, and is checked after a restart.
    const found = (await this.checker.takeIn(uploads)) ?? {
      sitemaps: uploads.filter(({ inFolder }) => !inFolder),
      robots: null,
      refusals: [],
      unreadable: [],
      build: null,
    };
    const isAmong = (files: { name: string }[], { name }: OpenFile) =>
      files.some((file) => file.name === name);
    const namesakes = add ? this.files.filter((file) => isAmong(found.sitemaps, file)) : [];
    const names = namesakes.map(({ name }) => name);
    const choice = names.length > 0 ? await askAboutNamesakes(names) : "keep";
    if (choice === "cancel") return;

    const robotsFile = found.robots;
    const robots = robotsFile ? { robots: robotsFile.text, robotsFile } : undefined;
    const { restarts } = this.checker;
    const { files, refusals } = await this.reader.readAll(found.sitemaps);
    for (const file of files) file.build = found.build;
    // A Python that was restarted meanwhile lacks some of them, and is sent them all.
    if (restarts === this.checker.restarts) for (const { id } of files) this.inCore.add(id);

    if (files.length > 0 && !add) {
      this.startOver(files, robots);
    } else if (files.length > 0 || robots) {
      const yields = (file: OpenFile) => choice === "replace" && isAmong(files, file);
      const settings = robots && { ...this.options.settings, ...robots };
      const kept = this.files.filter((file) => !yields(file));
      this.replace([...kept, ...files], files[0] ?? this.active, settings);
    }
    if (robotsFile && files.length === 0)
      confirm(t("options.robots-taken", { name: robotsFile.name }));
    const unreadable = found.unreadable.map((name) => refusal(name, t("files.unreadable")));
    refusals.unshift(...found.refusals, ...unreadable);
    if (refusals.length > REFUSALS_SHOWN) refusals.splice(REFUSALS_SHOWN, Infinity, "…");
    if (refusals.length > 0) refuse(refusals.join(" "));
  }

  /**
   * Opens files in place of all others. The options go with those, unless they were given for
   * what was to come, or were typed in and can be seen.
   */
  private startOver(files: OpenFile[], robots?: Partial<Settings>): void {
    const { settings, isOpen } = this.options;
    const isUnused = (file: OpenFile) => file.isUntouchedExample || file.length === 0;
    const stay = this.files.every(isUnused) || (isOpen && !settings.robotsFile);
    const clears = !stay && areInUse(settings);
    const next = clears || robots ? { ...(clears ? NO_SETTINGS : settings), ...robots } : undefined;
    this.replace(files, files[0], next);
    if (clears) confirm(t("options.cleared"));
  }

  private replace(files: OpenFile[], active: OpenFile | undefined, settings?: Settings): void {
    if (!active) return;
    this.future = [];
    this.advance({ files, active, settings });
  }

  private advance(next: Layout): void {
    let budget = UNDO_BUDGET;
    const counted = new Set([...this.files, ...next.files]);
    const overBudget = this.past.findLastIndex(({ files }) => {
      for (const file of files) {
        if (!counted.has(file)) budget -= file.length;
        counted.add(file);
      }
      return budget < 0;
    });
    this.past = [...this.past.slice(overBudget + 1), this.wayBack(next, undoDepth)];
    this.show(next);
  }

  /** The step that leads from another layout back to the present one. */
  private wayBack({ files, settings, edited }: Layout, depth: typeof undoDepth): Step {
    return {
      files: this.files,
      active: this.active,
      settings: settings && this.options.settings,
      edited,
      depths: new Map(files.map((file) => [file.id, file.depth(depth)])),
    };
  }

  private show({ files, active, settings }: Layout): void {
    const others = files !== this.files;
    this.files = files;
    this.active = active;
    if (settings) this.options.settings = settings;
    dismissNotice();
    this.editor.show(active.state);
    this.onSwitch({ others });
    this.synchronise();
  }

  private synchronise(): void {
    const open = new Set(this.files.map(({ id }) => id));
    for (const id of this.inCore) {
      if (open.has(id)) continue;
      this.inCore.delete(id);
      this.checker.send({ type: "close", file: id });
    }
    for (const { id, name, text, origin, address } of this.files) {
      if (this.inCore.has(id)) continue;
      this.inCore.add(id);
      if (origin.undecoded) void this.checker.openBytes(id, name, origin.undecoded.original);
      else this.checker.send({ type: "open", file: id, name, text: text.toString() });
      if (address) this.checker.send({ type: "pair", file: id, address });
    }
    this.sendBuilds();
    this.checker.invalidate();
  }

  private sendBuilds(): void {
    const builds = [...new Set(this.files.flatMap(({ build }) => build ?? []))];
    const known = this.buildsInCore;
    if (builds.length === known.length && builds.every((own, at) => own === known[at])) return;
    this.buildsInCore = builds;
    this.checker.send({ type: "pages", builds });
  }
}
