// The open files, each with its own verdict, and their total.

import { isUntouchedExample, type OpenFile } from "../files/open-file";
import type { Workspace } from "../files/workspace";
import { button, byId, element, inert, KeyedViews, setText } from "../page/dom";
import { formatNumber, formatSize, t } from "../page/language";
import type { FileSummary, Results } from "../protocol";
import { problemsInWords, toneOf } from "./counts";

class FileTab {
  readonly root: HTMLElement;
  private readonly count = element("span", "count");
  private readonly verdict = element("span", "unseen");
  private readonly choose: HTMLElement;
  private readonly close: HTMLElement;

  constructor(
    private readonly file: OpenFile,
    private readonly workspace: Workspace,
  ) {
    const name = element("bdi", "", file.name);
    name.translate = false;
    this.count.ariaHidden = "true";
    this.choose = button("choose", () => workspace.activate(file), name, this.count, this.verdict);
    this.close = button("quiet small", () => {
      workspace.close(file);
      byId("add").focus();
    });
    this.close.dataset.icon = "close";
    this.root = element("li", "", this.choose, this.close);
  }

  show(summary: FileSummary | undefined): void {
    const several = this.workspace.files.length > 1;
    const judged = several ? summary : undefined;
    const problems = judged ? judged.errors + judged.warnings : 0;
    const tone = judged ? toneOf(judged) : "";
    if (this.root.className !== tone) this.root.className = tone;
    this.choose.classList.toggle("marked", judged !== undefined);
    setText(this.count, problems > 0 ? formatNumber(problems) : "");
    setText(this.verdict, judged ? ` ${problemsInWords(judged)}` : "");
    const current = String(this.file === this.workspace.active);
    if (this.choose.ariaCurrent !== current) this.choose.ariaCurrent = current;
    this.close.toggleAttribute("hidden", !several);
    this.close.ariaLabel = inert(t("files.close", { name: this.file.name }));
  }
}

export class FileStrip {
  private readonly tabs: KeyedViews<OpenFile, FileTab>;
  private results: Results | null = null;

  constructor(private readonly workspace: Workspace) {
    this.tabs = new KeyedViews(byId("files"), (file) => new FileTab(file, workspace));
  }

  show(results: Results | null): void {
    this.results = results;
    this.showFiles();
  }

  markExample(): void {
    byId("example-mark").toggleAttribute("hidden", !isUntouchedExample(this.workspace.active));
  }

  /** Redraws with the verdicts so far, which stay until the next results come. */
  showFiles(): void {
    const { results } = this;
    const { files } = this.workspace;
    const summaries = new Map(results?.files.map((summary) => [summary.file, summary]));
    this.tabs.show(
      files,
      (file) => file,
      (tab, file) => tab.show(summaries.get(file.id)),
    );
    byId("total").toggleAttribute("hidden", files.length === 1);
    const counted = files.length > 1 && files.length === results?.files.length;
    const [figures = "", note = ""] = counted ? totalInWords(results) : [];
    setText(byId("total-figures"), figures);
    setText(byId("total-note"), note);
  }
}

function totalInWords({ files, total }: Results): string[] {
  const entries = t("count.entries", { count: total.entries });
  const figures = [entries, formatSize(total.bytes), problemsInWords(total)].join(" · ");
  const alone = files.filter(({ inSet }) => !inSet).length;
  return [
    `${t("files.total", { files: files.length })}: ${figures}`,
    alone > 0 ? t("files.alone", { count: alone }) : t("files.set"),
  ];
}
