// Offers to compare with an export of pages that was opened or dropped in place of a sitemap.

import type { Comparison } from "../files/site";
import type { Workspace } from "../files/workspace";
import { byId, onClick, setText } from "../page/dom";
import { t } from "../page/language";
import type { ComparisonPanel } from "./comparison";

/** The banner over the editor. It is about the table in the editor, or about a zip of tables. */
export class ListOffer {
  /**
   * A zip or folder of tables, which cannot go into the editor. It waits until the site changes.
   */
  private waiting: (Comparison & { revision: number }) | null = null;

  constructor(
    private readonly workspace: Workspace,
    private readonly comparison: ComparisonPanel,
    onTaken: () => void,
  ) {
    onClick("compare-table", async () => {
      if (await this.take()) onTaken();
    });
  }

  offer(lists: Comparison): void {
    this.waiting = { ...lists, revision: this.workspace.revision };
    this.show(false);
  }

  /** `isTable` tells whether the file in the editor is one. */
  show(isTable: boolean): void {
    if (this.waiting?.revision !== this.workspace.revision) this.waiting = null;
    const { waiting } = this;
    byId("table-offer").hidden = !(waiting || isTable);
    setText(
      byId("table-offer-text"),
      waiting ? t("compare.offer-lists", { name: waiting.name }) : t("compare.offer"),
    );
  }

  private async take(): Promise<boolean> {
    const { waiting, workspace, comparison } = this;
    if (waiting) {
      this.waiting = null;
      return comparison.compareWith(waiting.uploads);
    }
    const table = workspace.active;
    const blob = new Blob([table.state.doc.toString()]);
    const isTaken = await comparison.compareWith([{ name: table.name, inFolder: false, blob }]);
    // The sitemap that the table replaced comes back, so that the two can be compared.
    if (isTaken) workspace.withdraw(table);
    return isTaken;
  }
}
