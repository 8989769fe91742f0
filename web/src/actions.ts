// What the user can do about findings: go to them, fix them, and format the text.

import type { Text } from "@codemirror/state";
import type { Checker } from "./checker";
import type { Editor } from "./editor/editor";
import { fixedInCore, type Workspace } from "./files/workspace";
import { language, t } from "./page/language";
import { announce, confirm, refuse, warn } from "./page/notices";
import { removedList } from "./panels/removed";
import type { Finding, FixKind, Removed, Severity } from "./protocol";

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

  /** Selects the next or previous finding, and says which it is in the list. */
  async step(forward: boolean, severities: Severity[]) {
    const { from, empty } = this.editor.view.state.selection.main;
    // A finding that starts right at the cursor is the next one, unless the last step led to it.
    const offset = forward && empty && from !== this.lastStep ? from - 1 : from;
    const found = await this.checker.ask("neighbour", {
      ...this.subject,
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

  fix({ fix }: Finding): void {
    if (!this.checker.ready || !fix) return;
    this.editor.apply([fix.changes]);
    if (fix.removed.count > 0) tellOfRemoval(fix.removed);
  }

  fixChosen(): void {
    if (this.chosen?.doc === this.editor.view.state.doc) this.fix(this.chosen.finding);
  }

  /** A group's fixes of one kind or, without a group, all safe ones. */
  async fixMany(group: string | null, kind: FixKind): Promise<void> {
    // The core keeps the outcome of its last answer only.
    if (this.fixing) return;
    await this.checker.during(async () => {
      this.fixing = true;
      const answer = await this.checker.ask("fix", { file: this.subject.file, group, kind });
      this.fixing = false;
      if (!answer?.rounds.length) return;
      const { doc } = this.editor.view.state;
      this.editor.apply(answer.rounds, fixedInCore.of(true));
      // The editor has refused a text that is too long, and has said so.
      if (this.editor.view.state.doc === doc) return;
      if (answer.removed.count > 0) tellOfRemoval(answer.removed);
      else confirm(t("fix.done"));
    });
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

  private choose(finding: Finding, how: { focus: boolean }): void {
    this.chosen = { finding, doc: this.editor.view.state.doc };
    this.editor.select(finding, how);
  }

  private get subject() {
    return { file: this.workspace.active.id, language: language() };
  }
}

function tellOfRemoval(removed: Removed): void {
  warn(t("fix.removed", { count: removed.count }), removedList(removed));
}
