// The open files, each with its own verdict. One file alone needs no table.

import type { OpenFile } from "../files/open-file";
import type { Workspace } from "../files/workspace";
import { button, byId, element, inert, setText } from "../page/dom";
import { formatNumber, formatSize, language, t } from "../page/language";
import type { FileSummary, Results } from "../protocol";
import { problemsInWords, toneOf } from "./counts";
import { type TableRow, VirtualTable } from "./virtual-table";

/** Fewer files than this need no filter. */
const MANY = 10;

interface Listed {
  file: OpenFile;
  summary: FileSummary | undefined;
}

/** What each column but the name is sorted by. */
const MEASURES = {
  opened: () => 0,
  entries: ({ summary }: Listed) => summary?.entries ?? 0,
  size: ({ summary }: Listed) => summary?.bytes ?? 0,
  errors: ({ summary }: Listed) => summary?.errors ?? 0,
  warnings: ({ summary }: Listed) => summary?.warnings ?? 0,
};

type Sort = "name" | keyof typeof MEASURES;

/** One row of the table of files. It is reused for another file when the table changes. */
class FileRow implements TableRow<Listed> {
  readonly cells: HTMLElement[];
  readonly buttons: HTMLElement[];
  private readonly name = element("bdi");
  private readonly verdict = element("span", "unseen");
  private readonly changed = element("span", "changed");
  private readonly figures = [1, 2, 3, 4].map(() => element("div", "figure"));
  private readonly choose: HTMLElement;
  private readonly close: HTMLElement;
  private file: OpenFile | undefined;

  constructor(private readonly workspace: Workspace) {
    this.name.translate = false;
    const choose = () => workspace.activate(this.file);
    this.choose = button("choose marked", choose, element("span", "path", this.name), this.verdict);
    this.close = button("quiet small", () => {
      if (this.file) workspace.close(this.file);
      byId("add").focus();
    });
    this.close.dataset.icon = "close";
    this.close.dataset.closes = "";
    this.buttons = [this.choose, this.close];
    const name = element("div", "lead", this.choose, this.changed);
    this.cells = [name, ...this.figures, element("div", "", this.close)];
  }

  show({ file, summary }: Listed, root: HTMLElement): void {
    this.file = file;
    const className = `table-row ${summary ? toneOf(summary) : "blank"}`;
    if (root.className !== className) root.className = className;
    setText(this.name, file.name);
    setText(this.verdict, summary ? ` ${problemsInWords(summary)}` : "");
    setText(this.changed, file.isChanged && !file.isPlaceholder ? t("files.changed") : "");
    const problems = (count: number) => (count > 0 ? formatNumber(count) : "–");
    const figures = summary && [
      file.isRobots ? "–" : formatNumber(summary.entries),
      formatSize(summary.bytes),
      problems(summary.errors),
      problems(summary.warnings),
    ];
    this.figures.forEach((cell, index) => {
      setText(cell, figures?.[index] ?? "");
    });
    const current = String(file === this.workspace.active);
    if (this.choose.ariaCurrent !== current) this.choose.ariaCurrent = current;
    const label = inert(t("files.close", { name: file.name }));
    if (this.close.ariaLabel !== label) this.close.ariaLabel = label;
  }
}

/** The table of open files over the editor, with its filter. */
export class FileTable {
  private readonly filter = byId<HTMLInputElement>("file-filter");
  private readonly table: VirtualTable<Listed, Sort>;
  private results: Results | null = null;
  private listed: Listed[] = [];

  constructor(private readonly workspace: Workspace) {
    this.table = new VirtualTable<Listed, Sort>({
      root: byId("files"),
      columns: [
        { title: "files.name", sort: "name" },
        { title: "facts.entries", sort: "entries" },
        { title: "facts.size", sort: "size" },
        { title: "filter.error", sort: "errors" },
        { title: "filter.warning", sort: "warnings" },
        { title: "page.close" },
      ],
      order: { sort: "opened", descending: false },
      startsDescending: (sort) => sort !== "name",
      createRow: () => new FileRow(workspace),
      onChange: () => this.draw(),
    });
    this.filter.addEventListener("input", () => {
      this.table.reveal(0);
      this.draw();
    });
  }

  show(results: Results | null): void {
    this.results = results;
    this.draw();
  }

  /** Brings the row of the file in the editor into view. */
  showActive(): void {
    this.draw();
    const index = this.listed.findIndex(({ file }) => file === this.workspace.active);
    if (index >= 0) this.table.reveal(index);
  }

  /** Draws the files with their last known verdicts, which stay until the next results come. */
  private draw(): void {
    const { files } = this.workspace;
    byId("site").toggleAttribute("hidden", files.length === 1);
    if (files.length === 1 && this.listed.length === 0) return;
    this.listed = files.length > 1 ? this.chosen() : [];
    const [start, count] = this.table.window;
    this.table.show(this.listed.length, start, this.listed.slice(start, start + count));
    this.filter.toggleAttribute("hidden", files.length < MANY);
    setText(byId("site-title"), t("count.files", { count: files.length }));
    const summaries = this.results?.files ?? [];
    const sitemaps = summaries.filter(({ kind }) => kind !== "robots");
    const alone = sitemaps.filter(({ inSet }) => !inSet).length;
    const isSet = alone === 0 || sitemaps.length === 1;
    const note = isSet ? t("files.set") : t("files.alone", { count: alone });
    setText(byId("site-note"), summaries.length === files.length ? note : "");
  }

  private chosen(): Listed[] {
    const summaries = new Map(this.results?.files.map((summary) => [summary.file, summary]));
    const wanted = this.workspace.files.length < MANY ? "" : this.filter.value.trim().toLowerCase();
    const listed = this.workspace.files
      .filter(({ name }) => name.toLowerCase().includes(wanted))
      .map((file) => ({ file, summary: summaries.get(file.id) }));
    const { sort, descending } = this.table.order;
    const sign = descending ? -1 : 1;
    if (sort !== "name") {
      return listed.sort((one, other) => sign * (MEASURES[sort](one) - MEASURES[sort](other)));
    }
    const { compare } = new Intl.Collator(language(), { numeric: true });
    return listed.sort((one, other) => sign * compare(one.file.name, other.file.name));
  }
}
