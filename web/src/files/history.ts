// The order in which changes are undone and redone. Each file's editor state has its own edits.

import type { Text, Transaction } from "@codemirror/state";
import type { OpenFile } from "./open-file";
import type { Site } from "./site";

/** How many characters of replaced files are kept for Undo, besides the latest and the unsaved. */
const UNDO_BUDGET = 32 * 1024 ** 2;

/** A change that is more than an edit in the editor. */
export interface Step {
  /** What is open once the step has been undone or, if it is undone, redone. */
  site: Site;
  /** The files in which the step is an edit, such as a fix across the site, once for each edit. */
  edited: OpenFile[];
}

interface DoneStep extends Step {
  /** How many edits each file had after the step. Edits beyond those are undone first. */
  depths: Map<number, number>;
}

interface UndoneEdit {
  file: OpenFile;
  /** What the file held before Undo. Only the first undone edit of a file keeps that. */
  text?: Text;
}

/** Whether a site has unsaved work. Pasted rules always count, since their box cannot be saved. */
function holdsUnsavedWork({ files, robots }: Site): boolean {
  return robots !== "" || files.some((file) => file.isUnsaved || file.hidesUnsavedText);
}

/** The sites and edits that Undo and Redo lead to. */
export class History {
  private past: DoneStep[] = [];
  private future: (Step | UndoneEdit)[] = [];

  /**
   * What Undo takes back next: a file's edit, or else a step. The file in the editor goes first.
   */
  toUndo({ files, active }: Pick<Site, "files" | "active">): OpenFile | Step | undefined {
    const step = this.past.at(-1);
    return [active, ...files].find((file) => file.depth > (step?.depths.get(file.id) ?? 0)) ?? step;
  }

  get toRedo(): OpenFile | Step | undefined {
    const next = this.future.at(-1);
    return next && "file" in next ? next.file : next;
  }

  /** Records an edit, or its undoing or redoing. Call this before the file takes the edit. */
  noteEdit(file: OpenFile, transaction: Transaction): void {
    const latest = this.future.findLastIndex((undone) => "file" in undone && undone.file === file);
    if (transaction.isUserEvent("undo")) {
      this.future.push({ file, text: latest < 0 ? transaction.startState.doc : undefined });
    } else if (transaction.isUserEvent("redo") && latest >= 0) {
      this.future.splice(latest, 1);
    } else {
      this.forgetFuture();
    }
  }

  /** Takes note of a new step, which leads to these files. */
  noteStep(step: Step, files: OpenFile[]): void {
    this.forgetFuture();
    this.push(step, files);
  }

  /** Makes the last two steps one. */
  joinSteps(): void {
    const [first, second] = this.past.slice(-2);
    if (!first || !second) return;
    const edited = [...first.edited, ...second.edited];
    this.past.splice(-2, 2, { site: first.site, edited, depths: second.depths });
  }

  /** Records that the step of `toUndo` has been undone. `wayBack` is the step that redoes it. */
  noteUndone(wayBack: Step): void {
    this.past.pop();
    this.future.push(wayBack);
  }

  /** Records that the step of `toRedo` has been redone, and has led to these files. */
  noteRedone(wayBack: Step, files: OpenFile[]): void {
    this.future.pop();
    this.push(wayBack, files);
  }

  /** The site that was open before this file was opened. */
  before(file: OpenFile): Site | undefined {
    return this.past.findLast(({ site }) => !site.files.includes(file))?.site;
  }

  /** Whether there is unsaved work, either in the open site or reachable only by Undo or Redo. */
  hasUnsavedWork(present: Site): boolean {
    const earlier = [present, ...this.past.map(({ site }) => site)];
    const undoneEdits = this.future.filter((undone) => "file" in undone);
    // Of a file that only Redo brings back, the last text counts and not those on the way to it.
    const isOnItsWay = (file: OpenFile) => undoneEdits.some((edit) => edit.file === file);
    const later = this.future
      .filter((undone) => "site" in undone)
      .map(({ site }) => ({ ...site, files: site.files.filter((file) => !isOnItsWay(file)) }));
    return (
      [...earlier, ...later].some(holdsUnsavedWork) ||
      undoneEdits.some(({ file, text }) => text && (file.wouldLose(text) || file.hidesUnsavedText))
    );
  }

  private forgetFuture(): void {
    for (const undone of this.future) if ("file" in undone) undone.file.forgetUndone();
    this.future = [];
  }

  private push(step: Step, files: OpenFile[]): void {
    let budget = UNDO_BUDGET;
    const counted = new Set([...step.site.files, ...files]);
    const overBudget = this.past.findLastIndex(({ site }) => {
      for (const file of site.files) {
        if (!counted.has(file)) budget -= file.length;
        counted.add(file);
      }
      return budget < 0;
    });
    const kept = this.past.filter(({ site }, at) => at > overBudget || holdsUnsavedWork(site));
    this.past = [...kept, { ...step, depths: new Map(files.map(({ id, depth }) => [id, depth])) }];
  }
}
