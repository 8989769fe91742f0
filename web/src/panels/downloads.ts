// What the user takes away: the text, the reports, and an oversize file in parts.

import type { Checker } from "../checker";
import { copy, download, gzip } from "../files/saving";
import type { Workspace } from "../files/workspace";
import { byId, onClick } from "../page/dom";
import { language } from "../page/language";
import { refuse } from "../page/notices";
import type { Export, FileSummary } from "../protocol";

export class Downloads {
  private readonly base = byId<HTMLInputElement>("split-base");
  private readonly split = onClick("split-download", () => this.downloadParts());
  private baseIsUsers = false;

  constructor(
    private readonly checker: Checker,
    private readonly workspace: Workspace,
  ) {
    onClick("download", () => download(this.name, new Blob([this.text])));
    onClick("download-gzip", async () =>
      download(`${this.name}.gz`, await gzip(new Blob([this.text]))),
    );
    onClick("copy", () => copy(this.text));
    onClick("report-csv", () => this.save("findings.csv", { ...this.subject, type: "csv" }));
    onClick("report-json", () => this.save("findings.json", { ...this.subject, type: "json" }));
    onClick("report-addresses", () =>
      this.save("addresses.csv", { ...this.subject, type: "addresses" }),
    );
    onClick("report-markdown", async () => {
      const summary = await this.produce({ ...this.subject, type: "markdown" });
      if (summary) await copy(await summary.text());
    });
    this.base.addEventListener("input", () => {
      this.baseIsUsers = true;
    });
  }

  /** Offers to split a file that needs it, into the folder where the file itself belongs. */
  show(file: FileSummary | null, address: string | null): void {
    byId("split").toggleAttribute("hidden", !file?.splittable);
    if (file?.splittable && !this.baseIsUsers)
      this.base.value = address?.replace(/[^/]*([?#].*)?$/, "") ?? "";
  }

  private get name(): string {
    return this.workspace.active.name.replace(/\.gz$/i, "");
  }

  private get text(): string {
    return this.workspace.active.state.doc.toString();
  }

  private get subject() {
    return { file: this.workspace.active.id, language: language() };
  }

  private async downloadParts(): Promise<void> {
    if (this.split.ariaBusy === "true") return;
    this.split.ariaBusy = "true";
    const choices = {
      baseUrl: this.base.value.trim(),
      gzip: byId<HTMLInputElement>("split-gzip").checked,
    };
    await this.save("parts.zip", { ...this.subject, type: "split", ...choices });
    this.split.ariaBusy = "false";
  }

  private async save(suffix: string, request: Export): Promise<void> {
    const name = `${this.name.replace(/\.\w+$/, "")}-${suffix}`;
    const content = await this.produce(request);
    if (content) download(name, content);
  }

  private async produce(request: Export): Promise<Blob | null> {
    const outcome = await this.checker.export(request);
    if (outcome && "bytes" in outcome) return new Blob([outcome.bytes as Uint8Array<ArrayBuffer>]);
    if (outcome) refuse(outcome.refused);
    return null;
  }
}
