// Holds the open site. Every change to its files comes through here, and can be undone.

import { redo, undo } from "@codemirror/commands";
import type { StateCommand, Transaction } from "@codemirror/state";
import type { Checker } from "../checker";
import { asOneStep } from "../editor/changes";
import type { Editor } from "../editor/editor";
import { looksLikeSitemap, rootOf } from "../page/clipboard";
import { shortList, t } from "../page/language";
import { confirm, dismissNotices, refuse, warn } from "../page/notices";
import type { FileChanges, RobotsFile } from "../protocol";
import { CoreCopies, fixedInCore } from "./core-copies";
import { type Example, PASSING } from "./examples";
import { History } from "./history";
import { headOf, hostOfSitemap } from "./hosts";
import { type BareFolder, OpenFile, type Origin } from "./open-file";
import { Openings } from "./openings";
import {
  boxGivingWayTo,
  buildsOf,
  type Choices,
  type Contents,
  contentsOf,
  type Extra,
  hasOptions,
  hasSitemap,
  isSameSite,
  nextSite,
  outlastsWrongPaste,
  ownerOf,
  returnTo,
  type Site,
} from "./site";

/**
 * The origin of a paste. With a name ending in .txt, a pasted site address would pass as a text
 * sitemap of one line.
 */
const PASTED: Origin = { name: "sitemap.xml", kind: "text" };

/** The rest of the page, as the workspace sees it. */
interface Panels {
  choices(): Choices;
  setChoices(choices: Choices): void;
  /**
   * Called when another file is active or several were edited. `others` says that other files have
   * been opened, be they sitemaps, a host's rules or recordings.
   */
  onSwitch(change: { others: boolean }): void;
  /** Called when there is a change in what can be undone, or in which file is being opened. */
  onPending(): void;
  /** Called when another site has taken the place of one that had a sitemap. */
  onSiteLeft(): void;
}

/** The open site, and the changes that can be made to it. */
export class Workspace {
  /** Goes up with every change, and with every undo and redo. */
  revision = 0;
  readonly openings = new Openings(() => this.panels.onPending());
  readonly copies: CoreCopies;
  private readonly history = new History();
  private contents: Contents;
  private lastSitemap: OpenFile | undefined;

  constructor(
    private readonly checker: Checker,
    private readonly editor: Editor,
    private readonly panels: Panels,
  ) {
    this.copies = new CoreCopies(checker);
    this.contents = contentsOf([this.createExample(PASSING)]);
  }

  start(): void {
    this.show(this.site);
  }

  get site(): Site {
    return { ...this.contents, ...this.panels.choices() };
  }

  get files(): OpenFile[] {
    return this.contents.files;
  }

  get active(): OpenFile {
    return this.contents.active;
  }

  get sitemaps(): OpenFile[] {
    return this.files.filter(({ isRobots }) => !isRobots);
  }

  /** The files that may be saved or exported. */
  get ownFiles(): OpenFile[] {
    return this.files.filter(({ isPlaceholder }) => !isPlaceholder);
  }

  get hasOwnSitemap(): boolean {
    return this.ownFiles.some(({ isRobots }) => !isRobots);
  }

  /** The open folder, as long as it has no sitemap. */
  get bare(): BareFolder | undefined {
    return this.files.find((file) => file.bare)?.bare;
  }

  get builds(): string[] {
    return buildsOf(this.site);
  }

  get hasUnsavedWork(): boolean {
    return this.history.hasUnsavedWork(this.site);
  }

  get canUndo(): boolean {
    return Boolean(this.openings.latest ?? this.history.toUndo(this.contents));
  }

  get canRedo(): boolean {
    return this.history.toRedo !== undefined;
  }

  find(id: number | null): OpenFile | undefined {
    return this.files.find((file) => file.id === id);
  }

  activate(active: OpenFile | undefined): void {
    if (active && active !== this.active) this.show({ ...this.site, active });
  }

  /** Says which listed address the active file has. With "", the core works that out. */
  pair(address: string): void {
    this.active.address = address || undefined;
    this.checker.send({ type: "pair", file: this.active.id, address: address || null });
  }

  /** Sends every open file again, after Python has been restarted. */
  resend(): void {
    this.copies.forget();
    this.copies.update(this.files, this.builds);
  }

  // Edits

  /** Applies a transaction to a file. Every edit comes through here. */
  record(transaction: Transaction, file = this.active): void {
    const empties = transaction.docChanged && transaction.newDoc.length === 0;
    if (empties && !transaction.isUserEvent("undo")) this.contents.formerOwner = ownerOf(this.site);
    if (transaction.docChanged) this.history.noteEdit(file, transaction);
    file.apply(transaction);
    if (!transaction.docChanged) return;
    this.revision++;
    this.openings.overtake({ addedToo: false });
    dismissNotices();
    this.copies.edit(file, transaction);
  }

  /** Puts an edit of the robots.txt box into the history, given the text before it. */
  recordRobots(robots: string): void {
    this.revision++;
    this.history.noteStep({ site: { ...this.site, robots }, edited: [] }, this.files);
    this.panels.onPending();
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
    if (edited.length > 0) this.change(this.without(closed), edited);
    return edited.length > 0;
  }

  /** Makes the last two changes one undo step, since the user asked for them with one button. */
  joinSteps(): void {
    this.history.joinSteps();
  }

  // Another site

  /** Opens files in place of all others. */
  open(files: OpenFile[]): void {
    const { site } = this;
    const next = nextSite(site, files);
    if (ownerOf(site)) this.panels.onSiteLeft();
    this.replace(next);
    if (ownerOf(site) && hasOptions(site) && !hasOptions(next)) confirm(t("options.cleared"));
  }

  openExample(example: Example): void {
    this.openings.overtake({ addedToo: true });
    this.open([this.createExample(example)]);
  }

  clear(): void {
    this.openings.overtake({ addedToo: true });
    this.open([this.create("", PASTED)]);
  }

  /** Opens a folder that has pages but no sitemap. */
  openBare(bare: BareFolder, build: string | null): void {
    const place = this.create("", { name: bare.root + PASTED.name, kind: "text", bare });
    this.open([Object.assign(place, { build })]);
  }

  // Other files in the same site

  /** Puts a paste in the place of the sitemap in the editor. One for another host starts a site. */
  replaceSitemap(text: string): void {
    if (text.length > MAX_INPUT_BYTES) {
      refuse(t("files.too-long"));
      return;
    }
    this.openings.overtake({ addedToo: true });
    const isSitemap = looksLikeSitemap(headOf(text));
    const continues = isSitemap
      ? isSameSite(this.site, hostOfSitemap(text))
      : outlastsWrongPaste(this.site);
    const { sitemaps } = this;
    const old = continues && (sitemaps.find((file) => file === this.lastSitemap) ?? sitemaps[0]);
    const file = old ? this.createSuccessor(old, text) : this.create(text, PASTED);
    file.pasted = { isSitemap };
    if (!continues) this.open([file]);
    else if (!old) this.add([file]);
    else if (old.bare) this.placeInBare([file]);
    else if (!isSitemap || old.isEdited) this.replace(this.exchanging(old, file));
    else this.pasteAgain(old, file);
  }

  /** This is the usual way to work. It warns only of a paste that is no new version of the file. */
  private pasteAgain(old: OpenFile, file: OpenFile): void {
    this.change(this.exchanging(old, file));
    const [before, after] = [old, file].map(({ text }) => rootOf(headOf(text)));
    if (!old.isPlaceholder && before !== after) warn(t("files.other-kind", { name: old.name }));
  }

  /** Opens files beside the others, but in place of `closed` and of a lone placeholder. */
  add(files: OpenFile[], closed: OpenFile[] = []): void {
    if (!ownerOf(this.site)) {
      this.open(files);
      return;
    }
    const sitemap = files.find(({ isRobots }) => !isRobots);
    const isAlone = this.sitemaps.length === 1;
    const placeholder =
      sitemap && isAlone ? this.files.find((file) => file.isPlaceholder) : undefined;
    const kept = this.files.filter((file) => file !== placeholder && !closed.includes(file));
    const all = [...kept, ...files];
    // The core lists findings in this order too.
    all.sort((one, other) => Number(one.isRobots) - Number(other.isRobots));
    const active = sitemap ?? [this.active, ...files].find((file) => all.includes(file));
    this.replace({ files: all, active, ...boxGivingWayTo(files) });
  }

  /** Puts files into the open folder that has no sitemap, and opens its robots.txt with them. */
  placeInBare(files: OpenFile[]): void {
    const place = this.files.find((file) => file.bare);
    for (const file of files) {
      file.build = place?.build ?? null;
      file.isNewInFolder = true;
    }
    const hasRobots = [...this.files, ...files].some(({ isRobots }) => isRobots);
    const robots = hasRobots ? [] : this.createRobots(place?.bare?.robots ?? []);
    this.add([...files, ...robots]);
  }

  /** Opens the sitemaps that the core has created, in place of a bare folder's empty file. */
  fillBare(texts: [name: string, text: string][]): void {
    this.placeInBare(texts.map(([name, text]) => this.create(text, { name, kind: "text" })));
  }

  /** Puts a text in the place of the active file, which could not be decoded. */
  convert(text: string): void {
    this.replace(this.exchanging(this.active, this.createSuccessor(this.active, text)));
  }

  close(file: OpenFile): void {
    if (this.files.length > 1) this.replace(this.without([file]));
  }

  /** Closes a file that is now being compared with. Whatever it replaced comes back. */
  withdraw(file: OpenFile): void {
    const before = this.history.before(file);
    const cameAlone = this.files.every((other) => other === file || before?.files.includes(other));
    if (before && cameAlone) this.replace({ ...before, comparison: this.site.comparison });
    else this.close(file);
  }

  /** Sets the rules and recordings that came without a sitemap. */
  setExtras(extras: Extra[]): void {
    this.change({ extras });
  }

  createRobots(files: RobotsFile[]): OpenFile[] {
    return files.map(({ name, text }) => this.create(text, { name, kind: "file", role: "robots" }));
  }

  // Undo and Redo

  /** Stops a file from opening, or else takes back the latest edit or step. */
  undo(): void {
    this.revision++;
    const latest = this.history.toUndo(this.contents);
    if (this.openings.latest) {
      this.openings.overtake({ addedToo: true });
    } else if (latest instanceof OpenFile) {
      this.activate(latest);
      undo(this.editor.view);
    } else if (latest) {
      const { site } = this;
      this.run(undo, latest.edited);
      this.history.noteUndone({ site, edited: latest.edited });
      this.show(returnTo(latest.site, site));
    }
  }

  redo(): void {
    this.revision++;
    const next = this.history.toRedo;
    if (next instanceof OpenFile) {
      this.activate(next);
      redo(this.editor.view);
    } else if (next) {
      const { site } = this;
      this.run(redo, next.edited);
      this.history.noteRedone({ site, edited: next.edited }, next.site.files);
      this.show(returnTo(next.site, site));
    }
  }

  private run(command: StateCommand, files: OpenFile[]): void {
    for (const file of files) {
      const dispatch = (transaction: Transaction) => this.record(transaction, file);
      command(file === this.active ? this.editor.view : { state: file.state, dispatch });
    }
  }

  private create(text: string, origin: Origin): OpenFile {
    return new OpenFile(origin, text, this.editor);
  }

  private createExample({ text, name }: Example): OpenFile {
    return this.create(text(), { name, kind: "example" });
  }

  /** A new text for a file. It keeps the file's name and its place in the site. */
  private createSuccessor({ origin, address, build }: OpenFile, text: string): OpenFile {
    const { name, packed } = origin.kind === "example" ? PASTED : origin;
    return Object.assign(this.create(text, { name, packed, kind: "text" }), { address, build });
  }

  private exchanging(old: OpenFile, file: OpenFile): Partial<Site> {
    return { files: this.files.with(this.files.indexOf(old), file), active: file };
  }

  private without(closed: OpenFile[]): Partial<Site> {
    if (closed.length === 0) return {};
    const files = this.files.filter((file) => !closed.includes(file));
    return { files, active: closed.includes(this.active) ? files[0] : this.active };
  }

  /** Makes a change, and warns if it takes unsaved work out of sight. */
  private replace(changes: Partial<Site>): void {
    const { files, robots } = this.site;
    this.change(changes);
    const gone = files.filter((file) => !this.files.includes(file) && file.isUnsaved);
    const names = gone.map(({ name }) => name);
    if (robots !== "" && robots !== this.site.robots) names.push("robots.txt");
    if (names.length > 0) warn(t("files.unsaved-replaced", { names: shortList(names) }));
  }

  /** Makes a change as one undo step. */
  private change(changes: Partial<Site>, edited: OpenFile[] = []): void {
    const { site } = this;
    const next = { ...site, ...changes };
    // A paste may yet turn out to be no sitemap, and so it too has to remember whose place it took.
    if (next.id === site.id && hasSitemap(site)) next.formerOwner = ownerOf(site);
    this.history.noteStep({ site, edited }, next.files);
    this.revision++;
    this.show(next);
  }

  private show({ id, files, active, formerOwner, ...choices }: Site): void {
    const others = files !== this.files || choices.extras !== this.site.extras;
    this.contents = { id, files, active, formerOwner };
    if (!active.isRobots) this.lastSitemap = active;
    dismissNotices();
    if (this.editor.view.state !== active.state) this.editor.show(active.state);
    this.copies.update(files, buildsOf({ files, extras: choices.extras }));
    this.panels.setChoices(choices);
    this.panels.onSwitch({ others });
    this.checker.invalidate();
  }
}
