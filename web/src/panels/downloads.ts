// What the user takes away: the text, the reports, and an oversize file in parts.

import type { Checker } from "../checker";
import { copy, download, gzip } from "../files/saving";
import type { Workspace } from "../files/workspace";
import { byId, onClick } from "../page/dom";
import { language, t } from "../page/language";
import { dismissNotice, refuse, warn } from "../page/notices";
import type { Export, FileSummary, Publication } from "../protocol";

export class Downloads {
  private readonly base = byId<HTMLInputElement>("split-base");
  private readonly split = onClick("split-download", () => this.downloadParts());
  /** The file and the folder that the field was last filled in for. */
  private suggested = "";
  private summary: FileSummary | null = null;

  constructor(
    private readonly checker: Checker,
    private readonly workspace: Workspace,
  ) {
    onClick("download", () => this.saveText());
    onClick("download-gzip", () =>
      this.handOver(async (text, name) => download(`${name}.gz`, await gzip(new Blob([text])))),
    );
    onClick("copy", () => this.handOver(copy));
    onClick("report-csv", () => this.save("findings.csv", { ...this.subject, type: "csv" }));
    onClick("report-json", () => this.save("findings.json", { ...this.subject, type: "json" }));
    onClick("report-addresses", () =>
      this.save("addresses.csv", { ...this.subject, type: "addresses" }),
    );
    onClick("report-markdown", async () => {
      const summary = await this.produce({ ...this.subject, type: "markdown" });
      if (summary) await copy(await summary.text());
    });
  }

  /** Offers to split a file that needs it, into the folder where the file itself belongs. */
  show(file: FileSummary | null, publication: Publication | null): void {
    this.summary = file;
    byId("split").toggleAttribute("hidden", !file?.splittable);
    if (!file?.splittable) return;
    // A folder that the user typed lasts as long as the file and its site stay the same.
    const folder = publication?.address.replace(/[^/]*([?#].*)?$/, "") ?? "";
    const suggested = `${file.file} ${folder}`;
    if (suggested !== this.suggested) this.base.value = folder;
    this.suggested = suggested;
  }

  saveText(): void {
    void this.handOver((text, name) => download(name, new Blob([text])));
  }

  /** Gives the text to `take`, and counts it as saved unless that answers false. */
  private async handOver(take: (text: string, name: string) => unknown): Promise<void> {
    const file = this.workspace.active;
    const { doc, readOnly } = file.state;
    if (readOnly) refuse(t("save.read-only"));
    else if ((await take(doc.toString(), this.name)) !== false) file.saved = doc;
  }

  private get name(): string {
    const { id, name } = this.workspace.active;
    return (this.summary?.file === id ? this.summary.saveAs : name).replace(/\.gz$/i, "");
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
    if (!outcome) return null;
    if ("refused" in outcome) {
      refuse(outcome.refused);
      return null;
    }
    if (outcome.note) warn(outcome.note);
    else dismissNotice();
    return new Blob([outcome.bytes as Uint8Array<ArrayBuffer>]);
  }
}
