// Keeps the core's copies of the open files in step with the page's.

import { Annotation, type Transaction } from "@codemirror/state";
import type { Checker } from "../checker";
import { listChanges } from "../editor/changes";
import type { OpenFile } from "./open-file";

/** Marks the changes of a `fix` answer. The core holds the fixed text, and need not be sent it. */
export const fixedInCore = Annotation.define<true>();

/** Tracks what the core has been sent, so that it is sent only what it lacks. */
export class CoreCopies {
  /** The numbers of the core's files, in the core's order. */
  private files = new Set<number>();
  /** The builds, and the names of the files that were made in the page. */
  private pages: string[] = [];

  constructor(private readonly checker: Checker) {}

  /** Notes that the core has these files already, since it got their bytes when they were read. */
  include(files: OpenFile[]): void {
    for (const { id } of files) this.files.add(id);
  }

  /** Forgets what was sent, since Python has been restarted. */
  forget(): void {
    this.files.clear();
    this.pages = [];
  }

  edit({ id: file }: OpenFile, transaction: Transaction): void {
    if (transaction.annotation(fixedInCore)) this.checker.send({ type: "accept", file });
    else this.checker.send({ type: "edit", file, changes: listChanges(transaction.changes) });
  }

  /** Sends whatever the core needs in order to hold exactly these files and builds. */
  update(files: OpenFile[], builds: string[]): void {
    const open = new Set(files.map(({ id }) => id));
    for (const id of this.files) {
      if (open.has(id)) continue;
      this.files.delete(id);
      this.checker.send({ type: "close", file: id });
    }
    for (const file of files) if (!this.files.has(file.id)) this.open(file);
    if (String([...open]) !== String([...this.files])) {
      this.files = open;
      const sitemaps = files.filter(({ isRobots }) => !isRobots);
      this.checker.send({ type: "order", files: sitemaps.map(({ id }) => id) });
    }
    this.updatePages(files, builds);
  }

  private open({ id, name, text, origin, address }: OpenFile): void {
    const { role = "sitemap", undecoded } = origin;
    this.files.add(id);
    if (undecoded) void this.checker.openBytes(id, name, undecoded.original);
    else this.checker.send({ type: "open", file: id, name, role, text: text.toString() });
    if (address) this.checker.send({ type: "pair", file: id, address });
  }

  private updatePages(files: OpenFile[], builds: string[]): void {
    const made = files
      .filter(
        ({ build, origin, isNewInFolder }) => build && (origin.kind === "text" || isNewInFolder),
      )
      .map(({ name }) => name);
    const [all, known] = [[...builds, ...made], this.pages];
    if (all.length === known.length && all.every((text, at) => text === known[at])) return;
    this.pages = all;
    this.checker.send({ type: "pages", builds, made });
  }
}
