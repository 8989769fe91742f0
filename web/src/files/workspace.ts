// The open files. Keeps the core's copies in step with them, and makes every change undoable.

import { redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { Annotation, type StateCommand, type Transaction } from "@codemirror/state";
import type { Checker } from "../checker";
import { asOneStep, listChanges } from "../editor/changes";
import type { Editor } from "../editor/editor";
import { shortList, t } from "../page/language";
import { confirm, dismissNotices, refuse, warn } from "../page/notices";
import { ask } from "../page/questions";
import type { FileChanges, RobotsFile } from "../protocol";
import type { Gathered, Handed } from "../runtime/messages";
import { type Example, PASSING } from "./examples";
import { isOfAnotherSite } from "./next-site";
import { OpenFile } from "./open-file";
import { type Opening, Openings } from "./openings";
import { Reader, refusal } from "./reading";
import {
  areInUse,
  counterpart,
  type Extra,
  NO_SETTINGS,
  type Settings,
  type SettingsPanel,
} from "./settings";

/** Marks the changes of a `fix` answer. The core holds the fixed text, and need not be sent it. */
const fixedInCore = Annotation.define<true>();

/** A name ending in .txt would let a pasted site address pass as a text sitemap of one line. */
const PASTED_NAME = "sitemap.xml";

/** How many characters of replaced files are kept for Undo, besides the latest and the unsaved. */
const UNDO_BUDGET = 32 * 1024 ** 2;

const REFUSALS_SHOWN = 5;

/** The state before or after a change that is more than an edit to one sitemap. */
interface Layout {
  files: OpenFile[];
  active: OpenFile;
  /** The options that the change touches. */
  settings?: Partial<Settings>;
  /** The files in which the change is one edit each, such as a fix across the site. */
  edited?: OpenFile[];
}

/** A layout that Undo or Redo can return to. */
interface Step extends Layout {
  /** How many edits each file's history held at the change. Edits beyond those are undone first. */
  depths: Map<number, number>;
}

/** Who is told of changes that are no edit in the editor. */
interface Listener {
  /** Another file is active, or several were edited; with `others`, other files are open. */
  onSwitch(change: { others: boolean }): void;
  /** What can be undone, or which file is being opened, has changed. */
  onPending(): void;
  /** Other files have taken the place of a site. */
  onSiteLeft(): void;
  /** Nothing of what was chosen to replace the open files could be opened. */
  onRefused(name: string): void;
  /** The guide to finding a sitemap is open. */
  isGuideOpen(): boolean;
}

/** The open files, which of them is in the editor, and the history of all changes to them. */
export class Workspace {
  files: OpenFile[];
  active: OpenFile;
  /** Goes up with every change, and with every undo and redo. */
  revision = 0;
  readonly openings = new Openings(() => this.listener.onPending());
  private lastId = 0;
  private readonly inCore = new Set<number>();
  /** The builds and the names of the made files that the core has. */
  private buildsInCore: string[] = [];
  private past: Step[] = [];
  private future: Step[] = [];
  private readonly reader: Reader;

  constructor(
    private readonly checker: Checker,
    private readonly editor: Editor,
    private readonly options: SettingsPanel,
    private readonly listener: Listener,
  ) {
    this.reader = new Reader(checker, editor, () => ++this.lastId);
    this.active = this.createExample(PASSING);
    this.files = [this.active];
  }

  start(): void {
    this.show({ files: this.files, active: this.active });
  }

  get sitemaps(): OpenFile[] {
    return this.files.filter(({ isRobots }) => !isRobots);
  }

  find(id: number | null): OpenFile | undefined {
    return this.files.find((file) => file.id === id);
  }

  /** Every transaction of a file comes through here. */
  record(transaction: Transaction, edited = this.active): void {
    edited.state = transaction.state;
    if (!transaction.docChanged) return;
    if (!transaction.isUserEvent("undo") && !transaction.isUserEvent("redo")) this.future = [];
    this.revision++;
    this.openings.overtake({ addedToo: false });
    dismissNotices();
    const file = edited.id;
    if (transaction.annotation(fixedInCore)) this.checker.send({ type: "accept", file });
    else this.checker.send({ type: "edit", file, changes: listChanges(transaction.changes) });
  }

  /** Puts an edit of the robots.txt box into the history, given the text before it. */
  recordRobots(robots: string): void {
    this.revision++;
    this.future = [];
    this.past.push({ ...this.wayBack(this, undoDepth), settings: { robots } });
    this.listener.onPending();
  }

  /** Makes the changes of a `fix` answer and closes some files, as one undo step. */
  applyFixes(answer: FileChanges[], closed: OpenFile[] = []): boolean {
    const edited = answer.flatMap(({ file: id, rounds }) => {
      const file = this.find(id);
      if (!file) return [];
      const { doc } = file.state;
      if (file === this.active) this.editor.apply(rounds, fixedInCore.of(true));
      else this.record(file.state.update(asOneStep(doc, rounds, fixedInCore.of(true))), file);
      // A text that would be too long is refused, with a notice.
      return file.state.doc === doc ? [] : [file];
    });
    const [first, ...others] = this.files.filter((file) => !closed.includes(file));
    if (first && closed.length > 0) {
      const active = closed.includes(this.active) ? first : this.active;
      this.advance({ files: [first, ...others], active, edited });
    } else if (edited.some((file) => file !== this.active)) {
      this.advance({ files: this.files, active: this.active, edited });
    }
    return edited.length > 0;
  }

  activate(active: OpenFile | undefined): void {
    if (active && active !== this.active) this.show({ files: this.files, active });
  }

  /** Says which listed address the active file has. With "", the core works that out. */
  pair(address: string): void {
    this.active.address = address || undefined;
    this.checker.send({ type: "pair", file: this.active.id, address: address || null });
  }

  openText(text: string): void {
    if (text.length > MAX_INPUT_BYTES) refuse(t("files.too-long"));
    else this.openAtOnce(this.create(text, { name: PASTED_NAME, kind: "text" }));
  }

  /**
   * For a text that is about to be pasted over the whole of the active file. If it is another
   * site's, the open site is left. Says whether that took opening the text as a new file.
   */
  leaveSiteFor(text: string): boolean {
    const { settings } = this.options;
    const isOnly = this.sitemaps.length === 1 && !this.active.isRobots;
    if (!isOnly || !this.hasSite || !isOfAnotherSite(text, this.files, settings)) return false;
    const hasMore = areInUse(settings) || this.files.length > 1 || this.active.build !== null;
    if (hasMore) this.openText(text);
    else this.listener.onSiteLeft();
    return hasMore;
  }

  openExample(example: Example): void {
    this.openAtOnce(this.createExample(example));
  }

  /** Opens what the core finds among uploads, in place of the open files or beside them. */
  openFiles(uploads: Handed[] | Promise<Handed[]>, { add }: { add: boolean }): Promise<void> {
    return this.checker.during(() =>
      this.openings.enqueue(uploads, add, async (handed, opening) => {
        if (handed) await this.takeIn(handed, opening);
        else refuse(t("files.folder-unreadable"));
      }),
    );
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

  /** Puts new sitemaps in the place of the active file, which stands for a folder without any. */
  fillBare(texts: [name: string, text: string][]): void {
    const { bare, build } = this.active;
    const made = texts.map(([name, text]) => this.create(text, { name, kind: "text" }));
    for (const file of made) file.build = build;
    this.replace([...made, ...this.createRobots(bare?.robots ?? [])], made[0]);
  }

  /** Sets the rules and recordings that came without a sitemap. */
  setExtras(extras: Extra[]): void {
    this.replace(this.files, this.active, { ...this.options.settings, extras });
  }

  /** What the core has read of the site's pages, rules and recordings. */
  get builds(): string[] {
    const holders = [...this.files, ...this.options.settings.extras];
    return [...new Set(holders.flatMap(({ build }) => build ?? []))];
  }

  /** Closing the tab would lose work: in the open files, in the options, or behind Undo. */
  get hasUnsavedWork(): boolean {
    const present = { files: this.files, settings: this.options.settings };
    return [present, ...this.past].some((layout) => this.unsavedIn(layout).length > 0);
  }

  get canUndo(): boolean {
    if (this.past.length > 0 || this.openings.latest) return true;
    return this.files.some((file) => file.depth(undoDepth) > 0);
  }

  get canRedo(): boolean {
    return this.future.length > 0 || redoDepth(this.active.state) > 0;
  }

  /** Stops a file from opening, or else takes back an edit since the latest step, or that step. */
  undo(): void {
    this.revision++;
    if (this.openings.latest) {
      this.openings.overtake({ addedToo: true });
      return;
    }
    if (this.revert(this.files, this.past.at(-1), undoDepth, undo)) return;
    const step = this.past.pop();
    if (!step) return;
    this.run(undo, step.edited);
    this.future.push(this.wayBack(step, redoDepth));
    this.show(step);
  }

  redo(): void {
    this.revision++;
    const step = this.future.at(-1);
    if (this.revert(step ? this.files : [], step, redoDepth, redo) || !step) return;
    this.future.pop();
    this.run(redo, step.edited);
    this.advance(step);
  }

  /** Sends every open file again, after Python has been restarted. */
  resend(): void {
    this.inCore.clear();
    this.buildsInCore = [];
    this.synchronise();
  }

  /** Undoes or redoes one edit that lies between now and the step. Returns whether there was one. */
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

  private createRobots(files: RobotsFile[]): OpenFile[] {
    return files.map(({ name, text }) => this.create(text, { name, kind: "file", role: "robots" }));
  }

  private createExample({ text, name }: Example): OpenFile {
    return this.create(text(), { name, kind: "example" });
  }

  private openAtOnce(file: OpenFile): void {
    this.openings.overtake({ addedToo: true });
    this.startOver([file]);
  }

  private async takeIn(uploads: Handed[], opening: Opening): Promise<void> {
    const { add } = opening;
    // Without Python a loose file can still be shown, and is checked after a restart.
    const found = (await this.checker.takeIn(uploads)) ?? {
      sitemaps: uploads.filter(({ inFolder }) => !inFolder),
      robots: [],
      refusals: [],
      unreadable: [],
      build: null,
      withoutSitemap: null,
    };
    if (this.takeWithoutSitemap(found, opening)) return;
    const isAmong = (files: { name: string }[], { name }: OpenFile) =>
      files.some((file) => file.name === name);
    // A robots.txt that comes alone takes the place of the open ones, whatever their names.
    const arrivals = found.sitemaps.length > 0 ? [...found.sitemaps, ...found.robots] : [];
    const joins = add && !opening.isOvertaken;
    const namesakes = joins ? this.files.filter((file) => isAmong(arrivals, file)) : [];
    const names = namesakes.map(({ name }) => name);
    const choice = names.length > 0 ? await askAboutNamesakes(names) : "keep";
    if (choice === "cancel") return;

    const robots = this.createRobots(found.robots);
    const { restarts } = this.checker;
    const { files, refusals } = await this.reader.readAll(found.sitemaps);
    for (const file of files) file.build = found.build;
    // A Python that was restarted meanwhile lacks some of them, and is sent them all.
    if (restarts === this.checker.restarts) for (const { id } of files) this.inCore.add(id);

    if (files.length === 0) {
      if (arrivals.length === 0) this.takeRobots(robots, opening);
    } else if (opening.isOvertaken) {
      this.synchronise();
      refusals.unshift(refusal(opening.name, t("files.overtaken")));
    } else if (add) {
      const yields = (file: OpenFile) =>
        choice === "replace" && isAmong([...files, ...robots], file);
      const kept = this.files.filter((file) => !yields(file));
      const all = [...kept, ...files, ...robots];
      // The core lists findings in this order too.
      all.sort((one, other) => Number(one.isRobots) - Number(other.isRobots));
      this.replace(all, files[0], this.boxGivingWay(robots));
    } else {
      this.startOver([...files, ...robots]);
    }
    const unreadable = found.unreadable.map((name) => refusal(name, t("files.unreadable")));
    refusals.unshift(...found.refusals, ...unreadable);
    if (refusals.length === 0) return;
    if (refusals.length > REFUSALS_SHOWN) refusals.splice(REFUSALS_SHOWN, Infinity, "…");
    refuse(refusals.join(" "));
    const isOpened = [...files, ...robots].some((file) => this.files.includes(file));
    if (!isOpened && !add && !opening.isOvertaken) this.listener.onRefused(opening.name);
  }

  /** Pages, rules or a recording may come without a sitemap. Says whether that is all there is. */
  private takeWithoutSitemap(found: Gathered, { name, add, isOvertaken }: Opening): boolean {
    const { sitemaps, robots, build, withoutSitemap: bare } = found;
    if (bare && (sitemaps.length > 0 || add || isOvertaken)) {
      found.refusals.push(t("create.refused", { name: bare.name }));
      if (sitemaps.length === 0) found.robots = [];
    } else if (bare) {
      const place = this.create("", { name: PASTED_NAME, kind: "text", bare: { ...bare, robots } });
      place.build = build;
      this.startOver([place]);
      return true;
    } else if (build && sitemaps.length === 0) {
      const others = this.options.settings.extras.filter((extra) => extra.name !== name);
      this.setExtras([...others, { name, build }]);
      confirm(t("files.extra-taken", { name }));
    }
    return false;
  }

  /** A robots.txt that comes alone joins the open site, unless it is the first step to a sitemap. */
  private takeRobots(robots: OpenFile[], { add, isOvertaken }: Opening): void {
    const [first] = robots;
    if (!first) return;
    if (!add && !isOvertaken && (!this.hasSite || this.listener.isGuideOpen())) {
      this.startOver(robots);
      return;
    }
    const active = this.active.isRobots ? first : this.active;
    this.replace([...this.sitemaps, ...robots], active, this.boxGivingWay(robots));
    confirm(t("files.robots-taken", { name: first.name }));
  }

  /** The user has given a sitemap, to which the options and robots.txt then belong. */
  private get hasSite(): boolean {
    const isUnused = (file: OpenFile) =>
      file.isUntouchedExample || (file.isBlank && file.depth(undoDepth) === 0);
    return !this.sitemaps.every(isUnused);
  }

  /** Pasted rules would overrule a robots.txt file, so their box is emptied when one is opened. */
  private boxGivingWay(files: OpenFile[]): Layout["settings"] {
    const { settings } = this.options;
    const givesWay = settings.robots !== "" && files.some(({ isRobots }) => isRobots);
    return givesWay ? { ...settings, robots: "" } : undefined;
  }

  /** Opens files in place of all others. Only what was given before any sitemap stays. */
  private startOver(files: OpenFile[]): void {
    if (this.hasSite) {
      const clears = areInUse(this.options.settings);
      this.listener.onSiteLeft();
      this.replace(files, files[0], clears ? NO_SETTINGS : undefined);
      if (clears) confirm(t("options.cleared"));
      return;
    }
    const isAwaited = (file: OpenFile) =>
      !(file.isRobots || file.isUntouchedExample || file.isBlank);
    const robots = files.every(isAwaited) ? this.files.filter(({ isRobots }) => isRobots) : [];
    this.replace([...files, ...robots], files[0], this.boxGivingWay(files));
  }

  private replace(
    files: OpenFile[],
    active: OpenFile | undefined,
    settings?: Layout["settings"],
  ): void {
    if (!active) return;
    const replacesRobots = settings && settings.robots !== this.options.settings.robots;
    const unsaved = this.unsavedIn({
      files: this.files.filter((file) => !files.includes(file)),
      settings: replacesRobots ? this.options.settings : undefined,
    });
    this.future = [];
    this.advance({ files, active, settings });
    if (unsaved.length > 0) warn(t("files.unsaved-replaced", { names: shortList(unsaved) }));
  }

  /** The names of the texts in a layout that exist nowhere but in this tab. */
  private unsavedIn({ files, settings }: Pick<Layout, "files" | "settings">): string[] {
    const names = files.filter(({ isUnsaved }) => isUnsaved).map(({ name }) => name);
    // A step with nothing but `robots` holds the box's text before an edit, and not a replaced one.
    const isReplaced = settings?.robots && "url" in settings;
    return isReplaced ? [...names, "robots.txt"] : names;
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
    const kept = this.past.filter((step, at) => at > overBudget || this.unsavedIn(step).length > 0);
    this.past = [...kept, this.wayBack(next, undoDepth)];
    this.revision++;
    this.show(next);
  }

  /** The step that leads from another layout back to the present one. */
  private wayBack({ files, settings, edited }: Layout, depth: typeof undoDepth): Step {
    return {
      files: this.files,
      active: this.active,
      settings: settings && counterpart(settings, this.options.settings),
      edited,
      depths: new Map(files.map((file) => [file.id, file.depth(depth)])),
    };
  }

  private show({ files, active, settings }: Layout): void {
    const others = files !== this.files;
    this.files = files;
    this.active = active;
    if (settings) this.options.settings = { ...this.options.settings, ...settings };
    dismissNotices();
    this.editor.show(active.state);
    this.listener.onSwitch({ others });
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
      const { role = "sitemap", undecoded } = origin;
      if (this.inCore.has(id)) continue;
      this.inCore.add(id);
      if (undecoded) void this.checker.openBytes(id, name, undecoded.original);
      else this.checker.send({ type: "open", file: id, name, role, text: text.toString() });
      if (address) this.checker.send({ type: "pair", file: id, address });
    }
    this.sendBuilds();
    this.checker.invalidate();
  }

  private sendBuilds(): void {
    const { builds } = this;
    const made = this.files.flatMap(({ name, build, origin }) =>
      build && origin.kind === "text" ? name : [],
    );
    const [all, known] = [[...builds, ...made], this.buildsInCore];
    if (all.length === known.length && all.every((text, at) => text === known[at])) return;
    this.buildsInCore = all;
    this.checker.send({ type: "pages", builds, made });
  }
}

function askAboutNamesakes(names: string[]) {
  return ask(t("namesakes.question", { count: names.length, names: shortList(names) }), {
    cancel: t("namesakes.cancel"),
    keep: t("namesakes.keep"),
    replace: t("namesakes.replace"),
  });
}
