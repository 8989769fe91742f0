// What the user can do about findings: fix them, and format the text.

import type { Checker } from "./checker";
import type { Editor } from "./editor/editor";
import type { Workspace } from "./files/workspace";
import type { Navigation } from "./navigation";
import { element } from "./page/dom";
import { language, shortList, t } from "./page/language";
import { confirm, refuse, warn } from "./page/notices";
import { ask } from "./page/questions";
import { removedList } from "./panels/removed";
import type { Addition } from "./panels/unlisted";
import type { AddressQuery, Finding, Fixes, FixQuestion, Refused, Removed } from "./protocol";

/**
 * The buttons and keys that edit the text. A finding's offsets hold only for the text that was
 * checked, so nothing acts on a stale one.
 */
export class Actions {
  private fixing = false;
  /** The edits that have been asked for, and wait for an answer from the core. */
  private underWay: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly checker: Checker,
    private readonly editor: Editor,
    private readonly workspace: Workspace,
    private readonly navigation: Navigation,
  ) {}

  fix(finding: Finding): void {
    if (this.checker.ready) this.apply(finding);
  }

  async fixChosen(): Promise<void> {
    await this.edit(async () => {
      const finding = await this.navigation.chosen();
      if (finding) this.apply(finding);
    });
  }

  /** Applies the fixes of one bulk button or, without a group, all safe ones. */
  async fixMany(fixes: Omit<FixQuestion, "file">, alone: boolean): Promise<void> {
    const file = alone ? this.subject.file : null;
    const answer = await this.applyAnswer(() => this.checker.ask("fix", { file, ...fixes }));
    if (answer) await this.offerToDrop(answer);
  }

  async addPages(pages: Addition): Promise<void> {
    const question = { ...pages, language: language() };
    await this.applyAnswer(() => this.checker.ask("add", question), t("add.done"));
  }

  async removeEntries(query: AddressQuery, count: number): Promise<void> {
    // During a check, the count on the button may still be that of an earlier filter.
    if (!this.checker.ready) return;
    const answer = await this.applyAnswer(() => this.checker.ask("remove", query));
    if (!answer || answer.removed.count === count) return;
    if (await this.offerToDrop(answer)) return;
    const kept = t("addresses.kept", { count: count - answer.removed.count });
    if (answer.removed.count === 0) refuse(kept);
    else tellOfRemoval(answer.removed, element("p", "", kept));
  }

  async format(): Promise<void> {
    await this.edit(async () => {
      const { from, to } = this.editor.selection;
      const answer = await this.checker.ask("format", { ...this.subject, selection: [from, to] });
      if (!answer) return;
      const { changes, selection, isWhole } = answer;
      if (changes.length > 0) {
        await this.navigation.keepChosen(() => this.editor.relayOut(changes, selection));
      }
      if (!isWhole) warn(t("editor.formatted-partly"));
      else if (changes.length === 0) confirm(t("editor.formatted-already"));
    });
  }

  /** Waits for any edit that is under way, since that is the one that the user wants undone. */
  async undo(): Promise<void> {
    await this.underWay;
    this.workspace.undo();
  }

  async redo(): Promise<void> {
    await this.underWay;
    this.workspace.redo();
  }

  /** Offers to drop the sitemaps that a removal would leave empty. Says whether any was dropped. */
  private async offerToDrop(removal: Fixes): Promise<boolean> {
    const ids = removal.emptied;
    const files = ids.flatMap((id) => this.workspace.find(id) ?? []);
    const about = { count: files.length, names: shortList(files.map(({ name }) => name)) };
    const choices = { cancel: t("emptied.keep", about), drop: t("emptied.drop", about) };
    if (files.length === 0 || (await ask(t("emptied.question", about), choices)) !== "drop") {
      return false;
    }
    return this.edit(async () => {
      const answer = await this.checker.ask("drop", { files: ids });
      if (!answer || !this.workspace.applyFixes(answer.files, files)) return false;
      if (removal.files.length > 0) this.workspace.joinSteps();
      warn(t("emptied.dropped", about));
      return true;
    });
  }

  private edit<Outcome>(task: () => Promise<Outcome>): Promise<Outcome> {
    const outcome = this.checker.during(task);
    this.underWay = Promise.allSettled([this.underWay, outcome]).then(() => {});
    return outcome;
  }

  private apply({ file, fix }: Finding): void {
    if (!fix) return;
    this.workspace.activate(this.workspace.find(file));
    this.editor.apply([fix.changes]);
    if (fix.removed.count > 0) tellOfRemoval(fix.removed);
  }

  private async applyAnswer(
    request: () => Promise<Fixes | Refused | null>,
    done?: string,
  ): Promise<Fixes | null> {
    // The core remembers the fixed text of its last answer only, so one is asked for at a time.
    if (this.fixing) return null;
    return this.edit(async () => {
      this.fixing = true;
      const answer = await request();
      this.fixing = false;
      if (answer && "refused" in answer) {
        refuse(answer.refused);
        return null;
      }
      if (!answer || !this.workspace.applyFixes(answer.files)) return answer;
      const count = answer.files.length;
      if (answer.removed.count > 0) tellOfRemoval(answer.removed);
      else confirm(done ?? (count > 1 ? t("fix.done-in-files", { count }) : t("fix.done")));
      return answer;
    });
  }

  private get subject() {
    return { file: this.workspace.active.id, language: language() };
  }
}

function tellOfRemoval(removed: Removed, ...details: Node[]): void {
  warn(
    t(`fix.removed-${removed.what}`, { count: removed.count }),
    removedList(removed),
    ...details,
  );
}
