// What the user can do about findings: go to them, fix them, and format the text.

import type { Text } from "@codemirror/state";
import type { Checker } from "./checker";
import type { Editor } from "./editor/editor";
import type { Workspace } from "./files/workspace";
import { element } from "./page/dom";
import { language, t } from "./page/language";
import { announce, confirm, refuse, warn } from "./page/notices";
import { removedList } from "./panels/removed";
import type { Address, AddressQuery, Finding, Fixes, FixKind, Removed, Severity } from "./protocol";

/** As in `page.css`. Showing the editor then takes the list off the screen. */
const LIST_BELOW_EDITOR = matchMedia("(width < 60rem)");

/** A finding's offsets hold only for the text that was checked, so nothing acts on a stale one. */
export class Actions {
  private lastStep: number | null = null;
  private fixing = false;
  /** The finding that was last gone to, with the text that it was found in. */
  private chosen: { finding: Finding; doc: Text } | null = null;

  constructor(
    private readonly checker: Checker,
    private readonly editor: Editor,
    private readonly workspace: Workspace,
  ) {}

  select(finding: Finding): void {
    if (!this.checker.ready) return;
    this.choose(finding, { focus: true });
    if (LIST_BELOW_EDITOR.matches) this.editor.pin(finding);
  }

  goTo(entry: Address): void {
    if (!this.checker.ready) return;
    this.enter(entry.file);
    this.editor.select(entry, { focus: true });
  }

  /** Selects the next or previous finding, and says which it is in the list. */
  async step(forward: boolean, severities: Severity[], alone: boolean) {
    const { from, empty } = this.editor.view.state.selection.main;
    // A finding that starts right at the cursor is the next one, unless the last step led to it.
    const offset = forward && empty && from !== this.lastStep ? from - 1 : from;
    const found = await this.checker.ask("neighbour", {
      ...this.subject,
      alone,
      offset,
      forward,
      severities,
    });
    if (!found) return null;
    const { finding } = found;
    this.lastStep = finding.from;
    this.choose(finding, { focus: false });
    announce(
      `${t("findings.place", { line: finding.line, column: finding.column })}. ${finding.message}`,
    );
    return found;
  }

  fix({ file, fix }: Finding): void {
    if (!this.checker.ready || !fix) return;
    this.enter(file);
    this.editor.apply([fix.changes]);
    if (fix.removed.count > 0) tellOfRemoval(fix.removed);
  }

  fixChosen(): void {
    if (this.chosen?.doc === this.editor.view.state.doc) this.fix(this.chosen.finding);
  }

  /** A group's fixes of one kind or, without a group, all safe ones. */
  async fixMany(group: string | null, kind: FixKind, alone: boolean): Promise<void> {
    const file = alone ? this.subject.file : null;
    await this.applyAnswer(() => this.checker.ask("fix", { file, group, kind }));
  }

  async removeEntries(query: AddressQuery, count: number): Promise<void> {
    // Otherwise the count on the button would be that of an earlier filter.
    if (!this.checker.ready) return;
    const answer = await this.applyAnswer(() => this.checker.ask("remove", query));
    if (!answer || answer.removed.count === count) return;
    const kept = t("addresses.kept", { count: count - answer.removed.count });
    if (answer.removed.count === 0) refuse(kept);
    else tellOfRemoval(answer.removed, element("p", "", kept));
  }

  async format(): Promise<void> {
    await this.checker.during(async () => {
      const answer = await this.checker.ask("format", this.subject);
      if (!answer) return;
      if ("refused" in answer) refuse(answer.refused);
      else if (answer.changes.length === 0) confirm(t("editor.formatted-already"));
      else this.editor.apply([answer.changes]);
    });
  }

  private async applyAnswer(ask: () => Promise<Fixes | null>): Promise<Fixes | null> {
    // The core keeps the outcome of its last answer only.
    if (this.fixing) return null;
    return this.checker.during(async () => {
      this.fixing = true;
      const answer = await ask();
      this.fixing = false;
      if (!answer || !this.workspace.applyFixes(answer.files)) return answer;
      const count = answer.files.length;
      if (answer.removed.count > 0) tellOfRemoval(answer.removed);
      else confirm(count > 1 ? t("fix.done-in-files", { count }) : t("fix.done"));
      return answer;
    });
  }

  private enter(file: number | null): void {
    this.workspace.activate(this.workspace.find(file));
  }

  private choose(finding: Finding, how: { focus: boolean }): void {
    this.enter(finding.file);
    this.chosen = { finding, doc: this.editor.view.state.doc };
    this.editor.select(finding, how);
  }

  private get subject() {
    return { file: this.workspace.active.id, language: language() };
  }
}

function tellOfRemoval(removed: Removed, ...details: Node[]): void {
  warn(t("fix.removed", { count: removed.count }), removedList(removed), ...details);
}
