// The sitemaps that an open index lists and that are not open yet: links, and a download command.

import type { Checker } from "../checker";
import type { OpenFile } from "../files/open-file";
import { copy } from "../files/saving";
import type { Workspace } from "../files/workspace";
import { button, byId, element, KeyedViews, onClick, setText } from "../page/dom";
import { language, t } from "../page/language";
import { linkTo } from "../page/links";
import type { Unopened } from "../protocol";
import { forThisSystem } from "./recording";

/** A sitemap to download, with a box that the user may tick. Opening the file removes the item. */
function checklistItem(address: string): { root: HTMLElement } {
  const box = Object.assign(element("input"), { type: "checkbox", autocomplete: "off" });
  box.ariaLabel = address;
  return { root: element("li", "choice", box, linkTo(address)) };
}

/** The checklist beside the findings of an index whose sitemaps are not all open. */
export class UnopenedPanel {
  private readonly items = new KeyedViews(byId("unopened-list"), checklistItem);
  private readonly command = byId("unopened-command");
  private readonly strays = new KeyedViews(byId("strays-list"), (id: number) => {
    const file = this.workspace.find(id);
    const root = button("small", () => this.askToPair(file), file?.name ?? "");
    root.translate = false;
    return { root };
  });

  constructor(
    checker: Checker,
    private readonly workspace: Workspace,
  ) {
    onClick("unopened-copy", async () => {
      const subject = { file: workspace.active.id, language: language() };
      const command = this.command.textContent || (await checker.ask("command", subject));
      if (command) await copy(forThisSystem(command));
    });
  }

  show(unopened: Unopened | null): void {
    byId("unopened").toggleAttribute("hidden", !unopened);
    this.items.show(unopened?.first ?? [], (address) => address);
    this.strays.show(unopened?.strays ?? [], (id) => id);
    if (!unopened) return;
    byId("strays").toggleAttribute("hidden", unopened.strays.length === 0);
    const { first, isCut, command } = unopened;
    const title = t(isCut ? "unopened.many" : "unopened.title", { count: first.length });
    setText(byId("unopened-title"), title);
    this.command.toggleAttribute("hidden", isCut);
    // Its line breaks have to stay, and it holds nothing but printable ASCII.
    const shown = forThisSystem(command);
    if (this.command.textContent !== shown) this.command.textContent = shown;
  }

  private askToPair(file: OpenFile | undefined): void {
    this.workspace.activate(file);
    // The list of addresses would otherwise appear only with the results for that file.
    byId("pair").hidden = false;
    byId("pairing").focus();
  }
}
