// What the user takes away: the text, the reports, and an oversize file in parts.

import type { Checker } from "../checker";
import type { OpenFile } from "../files/open-file";
import { copy, download, gzip } from "../files/saving";
import { withStrayBytes } from "../files/stray-bytes";
import type { Workspace } from "../files/workspace";
import { byId, onClick, setText } from "../page/dom";
import { language, t } from "../page/language";
import { dismissNotices, refuse, warn } from "../page/notices";
import type {
  AddressQuery,
  ChangesExport,
  ChangesQuery,
  Export,
  FileSummary,
  Publication,
  ReportExport,
} from "../protocol";

function toZip(files: OpenFile[]): [number, boolean][] {
  return files.map(({ id, isPacked }) => [id, isPacked]);
}

/** The “Save” and “Report” menus, and the card that splits a file. */
export class Downloads {
  private readonly base = byId<HTMLInputElement>("split-base");
  private readonly split = onClick("split-download", () => this.downloadParts());
  /** The file and the folder that the field was last filled in for. */
  private suggested = "";
  private summary: FileSummary | null = null;

  constructor(
    private readonly checker: Checker,
    private readonly workspace: Workspace,
    private readonly comparison: () => ChangesQuery | null,
  ) {
    onClick("download", () => this.saveAsOpened());
    onClick("download-plain", () => this.saveText(this.name, { packed: false }));
    onClick("download-gzip", () => this.saveText(`${this.name}.gz`, { packed: true }));
    onClick("copy", () => this.handOver(copy));
    onClick("report-csv", () => this.save("findings.csv", this.report("csv")));
    onClick("report-json", () => this.save("findings.json", this.report("json")));
    onClick("report-html", () => this.save("report.html", this.forClient("html")));
    onClick("report-addresses", () => this.saveAddresses(null));
    onClick("save-changed", () => this.saveFiles("changed.zip", this.changed));
    onClick("download-all", () => this.saveFiles("all.zip", this.workspace.ownFiles));
    onClick("report-markdown", async () => {
      const summary = await this.produce(this.forClient("markdown"));
      if (summary) await copy(await summary.content.text());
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

  saveAsOpened(): void {
    const { isPacked } = this.workspace.active;
    this.saveText(isPacked ? this.fullName : this.name, { packed: isPacked });
  }

  saveAddresses(query: AddressQuery | null): void {
    void this.save("addresses.csv", { ...this.subject, type: "addresses", query });
  }

  saveChanges(query: ChangesQuery, format: ChangesExport["format"]): void {
    void this.save("changes.csv", { ...this.subject, type: "changes", format, query });
  }

  savePages(): void {
    void this.save("pages.txt", { ...this.subject, type: "pages" });
  }

  saveNotListed(text: string): void {
    void this.save("not-listed.txt", { ...this.subject, type: "notListed", text });
  }

  /** Offers the zip once a file differs from what was opened. A folder may hold its gzipped twin. */
  showChanged(): void {
    const { files } = this.workspace;
    const count = files.length > 1 || files[0]?.build ? this.changed.length : 0;
    byId("download-all").toggleAttribute("hidden", files.length < 2);
    byId("save-changed").toggleAttribute("hidden", count === 0);
    setText(byId("save-changed"), t("save.changed", { number: count }));
  }

  private get changed() {
    return this.workspace.ownFiles.filter(({ isChanged }) => isChanged);
  }

  private async saveFiles(suffix: string, files: OpenFile[]): Promise<void> {
    const changed = files.filter(({ isChanged }) => isChanged);
    const texts = new Map(changed.map((file) => [file, file.state.doc]));
    if (await this.save(suffix, { ...this.subject, type: "files", files: toZip(files) })) {
      for (const [file, doc] of texts) file.markSaved(doc);
    }
  }

  private saveText(name: string, { packed }: { packed: boolean }): void {
    const { isRobots, isPlaceholder } = this.workspace.active;
    if (isPlaceholder) {
      refuse(t("save.placeholder"));
      return;
    }
    void this.handOver(async (text) => {
      const content = isRobots ? withStrayBytes(text) : new Blob([text]);
      download(name, packed ? await gzip(content) : content);
    });
  }

  /** Gives the text to `take`, and counts it as saved unless that answers false. */
  private async handOver(take: (text: string) => unknown): Promise<void> {
    const file = this.workspace.active;
    const { doc, readOnly } = file.state;
    if (readOnly) refuse(t("save.read-only"));
    else if ((await take(doc.toString())) !== false) file.markSaved(doc);
  }

  private get fullName(): string {
    const { id, name } = this.workspace.active;
    return this.summary?.file === id ? this.summary.saveAs : name;
  }

  /** The name of the unpacked text. */
  private get name(): string {
    return this.fullName.replace(/\.gz$/i, "");
  }

  private get subject() {
    return { file: this.workspace.active.id, language: language() };
  }

  private report(type: ReportExport["type"]): ReportExport {
    const placeholders = this.workspace.files.filter(({ isPlaceholder }) => isPlaceholder);
    return { ...this.subject, type, leftOut: placeholders.map(({ id }) => id) };
  }

  private forClient(type: "html" | "markdown"): ReportExport {
    const withoutSitemap = this.workspace.active.bare !== undefined;
    return { ...this.report(type), comparison: this.comparison(), withoutSitemap };
  }

  private async downloadParts(): Promise<void> {
    if (this.split.ariaBusy === "true") return;
    this.split.ariaBusy = "true";
    const choices = {
      baseUrl: this.base.value.trim(),
      gzip: byId<HTMLInputElement>("split-gzip").checked,
      files: toZip(this.workspace.ownFiles.filter((file) => file !== this.workspace.active)),
    };
    await this.save("parts.zip", { ...this.subject, type: "split", ...choices });
    this.split.ariaBusy = "false";
  }

  private async save(suffix: string, request: Export): Promise<boolean> {
    const isOfSite = this.workspace.sitemaps.length > 1 && request.type !== "split";
    const stem =
      isOfSite || this.workspace.active.isRobots ? "sitemaps" : this.name.replace(/\.\w+$/, "");
    const file = await this.produce(request);
    if (file) download(file.name ?? `${stem}-${suffix}`, file.content);
    return file !== null;
  }

  private async produce(request: Export): Promise<{ content: Blob; name?: string } | null> {
    const { ownFiles } = this.workspace;
    const subjects = ownFiles.filter(({ isRobots }) => !isRobots || request.type === "files");
    const isAboutBareFolder = "withoutSitemap" in request && request.withoutSitemap;
    if (subjects.length === 0 && !isAboutBareFolder) {
      refuse(t("save.placeholder"));
      return null;
    }
    const outcome = await this.checker.export(request);
    if (!outcome) return null;
    if ("refused" in outcome) {
      refuse(outcome.refused);
      return null;
    }
    if (outcome.note) warn(outcome.note);
    else dismissNotices();
    return { content: new Blob([outcome.bytes as Uint8Array<ArrayBuffer>]), name: outcome.name };
  }
}
