// The offer to write a sitemap for a folder that has none.

import type { Checker } from "../checker";
import type { OpenFile } from "../files/open-file";
import type { Workspace } from "../files/workspace";
import { byId, onClick } from "../page/dom";
import { language, t } from "../page/language";
import { refuse, warn } from "../page/notices";

/** The form over the empty editor. It asks only for the site's address. */
export class Creation {
  private readonly address = byId<HTMLInputElement>("create-address");
  private shownFor: OpenFile | undefined;

  constructor(
    private readonly checker: Checker,
    private readonly workspace: Workspace,
  ) {
    onClick("create-sitemap", () => this.create());
    this.address.addEventListener("input", () => {
      const { bare } = workspace.active;
      if (bare) bare.address = this.address.value.trim();
    });
    this.address.addEventListener("keydown", ({ key }) => key === "Enter" && void this.create());
  }

  show(): void {
    const { active } = this.workspace;
    byId("create").toggleAttribute("hidden", !active.bare);
    if (active.bare && active !== this.shownFor) this.address.value = active.bare.address;
    this.shownFor = active;
  }

  private async create(): Promise<void> {
    const { bare, build } = this.workspace.active;
    if (!bare || !build) return;
    const address = this.address.value.trim();
    if (!address) {
      refuse(t("create.no-address"));
      this.address.focus();
      return;
    }
    await this.checker.during(async () => {
      const { host } = this.workspace.site;
      const robots = bare.robots[0]?.text ?? "";
      const question = { build, name: bare.name, address, host, robots, language: language() };
      const answer = await this.checker.ask("create", question);
      if (answer && "refused" in answer) refuse(answer.refused);
      else if (answer) {
        this.workspace.fillBare(answer.files);
        warn(`${answer.note} ${t("create.done")}`);
      }
    });
  }
}
