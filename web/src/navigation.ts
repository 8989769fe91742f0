// Going to findings and entries, and which finding is the chosen one.

import type { Checker } from "./checker";
import type { Editor } from "./editor/editor";
import type { Workspace } from "./files/workspace";
import { language, t } from "./page/language";
import { announce } from "./page/notices";
import type { Address, Finding, RowKey, Severity } from "./protocol";

/** The narrow layout of `page.css`, where the editor and the list do not fit on one screen. */
const LIST_BELOW_EDITOR = matchMedia("(width < 60rem)");

interface List {
  severities: Severity[];
  alone: boolean;
  /** The marked row. It is null after an edit. */
  current: RowKey | null;
  reveal(row: RowKey): void;
}

/** Moves the editor's selection to a finding or an entry, and keeps the list's mark with it. */
export class Navigation {
  /**
   * The queue of steps, so that each starts where the last one ended, however fast the keys come.
   */
  private steps = Promise.resolve();

  constructor(
    private readonly checker: Checker,
    private readonly editor: Editor,
    private readonly workspace: Workspace,
    private readonly list: List,
  ) {}

  select(finding: Finding): void {
    if (!this.checker.ready) return;
    this.show(finding, { focus: true });
    if (LIST_BELOW_EDITOR.matches) this.editor.pin(finding);
  }

  goTo(entry: Address): void {
    if (this.checker.ready) this.show(entry, { focus: true });
  }

  /** Selects the next or previous finding, and marks it in the list. */
  step(forward: boolean, how: { focus: boolean }): void {
    const earlier = this.steps;
    this.steps = this.checker.during(async () => {
      await earlier;
      const { from: offset } = this.editor.selection;
      const { severities, current } = this.list;
      const chosen = (await this.ask(current))?.finding.from === offset ? current : null;
      const question = { ...this.subject, offset, chosen, forward, severities };
      const found = await this.checker.ask("neighbour", question);
      if (!found) return;
      const { line, column, message } = found.finding;
      this.show(found.finding, how);
      this.list.reveal(found);
      announce(`${t("findings.place", { line, column })}. ${message}`);
    });
  }

  /** The finding of the marked row, as it is in the present text. */
  async chosen(): Promise<Finding | undefined> {
    await this.steps;
    return (await this.ask(this.list.current))?.finding;
  }

  /** Makes an edit that only moves the findings, and selects the chosen one again afterwards. */
  async keepChosen(edit: () => void): Promise<void> {
    const { current } = this.list;
    edit();
    const found = await this.ask(current);
    if (found?.finding.file !== this.workspace.active.id) return;
    this.show(found.finding, { focus: false });
    this.list.reveal(found);
  }

  private async ask(row: RowKey | null) {
    return row && this.checker.ask("row", { ...this.subject, ...row });
  }

  private show(place: Finding | Address, how: { focus: boolean }): void {
    this.workspace.activate(this.workspace.find(place.file));
    this.editor.select(place, how);
  }

  private get subject() {
    return { file: this.workspace.active.id, language: language(), alone: this.list.alone };
  }
}
