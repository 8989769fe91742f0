// The verdict, with type, entries and size; or what the page is doing instead.

import type { Status } from "../checker";
import { adviceOnIncomplete } from "../page/arrival";
import { byId, setText } from "../page/dom";
import { formatNumber, formatSize, t } from "../page/language";
import { announce } from "../page/notices";
import type { Bare, Counts, FileSummary, Results, SideFile } from "../protocol";
import { problemsInWords } from "./counts";

/** A check that ends sooner than this shows no progress, which would flicker at each key. */
const PATIENCE_MS = 200;

/** The verdict is spoken once the typing has paused this long. */
const PAUSE_MS = 1000;

const TONES = { failed: "error", warned: "warning", partial: "info", passed: "pass" };

type Figures = Pick<FileSummary, keyof Counts | "entries" | "bytes" | "safeFixes">;

/** The banner at the top of the page, with the verdict, the figures and “Fix all safe”. */
export class Verdict {
  private readonly root = byId("verdict");
  private readonly progress = byId<HTMLProgressElement>("progress");
  private readonly fixAll = byId<HTMLButtonElement>("fix-all");
  private slowCheck = 0;
  private pause = 0;
  /**
   * The file that could not be opened and the one that stayed open. Both are named, so that the
   * verdict is not taken for the wrong file's.
   */
  refusal: { name: string; open: string } | null = null;

  showWaiting(status: Exclude<Status, { state: "ready" }>): void {
    clearTimeout(this.pause);
    if (status.state === "checking") {
      if (this.progress.value !== status.fraction) this.progress.value = status.fraction;
      this.slowCheck ||= window.setTimeout(
        () => this.say("busy", t("verdict.checking"), ""),
        PATIENCE_MS,
      );
      return;
    }
    this.stopWaiting();
    this.showFacts(null);
    if (status.state === "loading") {
      this.progress.value = status.fraction;
      this.say("busy", t("verdict.starting"), t(`startup.${status.stage}`));
    } else if ("incomplete" in status) {
      this.say("failed", t("incomplete.title"), adviceOnIncomplete(t));
      byId("restart").hidden = true;
      announce(t("incomplete.title"));
    } else {
      // The reason may be a traceback, whose last line names the error.
      const reason = status.reason.trim().split("\n").at(-1) ?? "";
      this.say("failed", t("verdict.failed"), t("verdict.failed-detail", { reason }));
      announce(t("verdict.failed"));
    }
  }

  /** Shows the verdict on all open files. */
  show(file: FileSummary, results: Results, blank: boolean, bare?: Bare): void {
    this.stopWaiting();
    const { files, total } = results;
    const sum = (figure: keyof Figures) => files.reduce((all, summary) => all + summary[figure], 0);
    const site = {
      ...total,
      errors: sum("errors"),
      warnings: sum("warnings"),
      infos: sum("infos"),
      safeFixes: sum("safeFixes"),
    };
    // An empty editor has no figures, though scripts still get its raw values.
    this.showFacts({ file, site: blank ? undefined : { ...site, ...total }, files });
    const [tone, title, detail] = this.refusal
      ? ["refused", t("verdict.refused", this.refusal), t("verdict.refused-detail", this.refusal)]
      : bare
        ? ["warning", t("create.title", { name: bare.name }), t("create.detail")]
        : blank
          ? ["blank", t("verdict.blank"), t("verdict.blank-detail")]
          : inWords(site, results);
    this.say(tone, title, detail);
    this.root.toggleAttribute("data-headline", results.headline !== "" || Boolean(bare));
    clearTimeout(this.pause);
    this.pause = window.setTimeout(
      () => announce(`${title.replace(/\.$/, "")}: ${detail}`),
      PAUSE_MS,
    );
  }

  private stopWaiting(): void {
    clearTimeout(this.slowCheck);
    this.slowCheck = 0;
  }

  private say(tone: string, title: string, detail: string): void {
    if (!this.root.classList.contains(tone)) this.root.className = `verdict ${tone}`;
    setText(byId("verdict-title"), title);
    setText(byId("verdict-detail"), detail);
    byId("restart").toggleAttribute("hidden", tone !== "failed");
    byId("verdict-back").toggleAttribute("hidden", tone !== "refused");
  }

  /**
   * Shows the figures. The text has those of all files, and `data-value` those of the active one.
   */
  private showFacts(
    facts: { file: FileSummary; site?: Figures; files: FileSummary[] } | null,
  ): void {
    const { file, site, files = [] } = facts ?? {};
    const count = files.length;
    const kind = count > 1 ? t("count.files", { count }) : file && t(`kind.${file.kind}`);
    showValue("kind", file?.kind, site && kind);
    // The entries of an index are sitemaps, and are counted apart from those that are pages.
    const indexes = files.filter(({ kind }) => kind === "index");
    const hasBoth =
      indexes.length > 0 && files.some(({ kind }) => !["index", "robots"].includes(kind));
    const sitemaps = hasBoth ? indexes.reduce((sum, { entries }) => sum + entries, 0) : 0;
    byId("sitemaps-fact").toggleAttribute("hidden", !hasBoth);
    setText(byId("sitemaps"), formatNumber(sitemaps));
    setText(byId("entries-label"), t(hasBoth ? "facts.pages" : "facts.entries"));
    showValue("entries", file?.entries, site && formatNumber(site.entries - sitemaps));
    showValue("size", file?.bytes, site && formatSize(site.bytes));
    const problems = site && site.errors + site.warnings;
    const problemCount = problems ? formatNumber(problems) : site && t("facts.none");
    showValue("problems", file && file.errors + file.warnings, problemCount);
    for (const severity of ["error", "warning", "info"] as const) {
      const found = site?.[`${severity}s`];
      showValue(`${severity}-count`, file?.[`${severity}s`], site && formatNumber(found ?? 0));
      byId(`${severity}-count`).classList.toggle("some", Boolean(found));
    }
    const safeFixes = site?.safeFixes ?? 0;
    this.fixAll.disabled = safeFixes === 0;
    setText(this.fixAll, t("fix.all-safe", { number: safeFixes }));
  }
}

/** The verdict's tone and words. The core's headline leads, since it matters more than validity. */
function inWords(site: Counts, results: Results): [tone: string, title: string, detail: string] {
  const { files, robots, headline, verdict } = results;
  const problems = problemsOf(site, files, [robots, ...results.hostFiles]);
  if (files.every(({ kind }) => kind === "robots")) {
    return ["blank", t("verdict.only-robots"), t("verdict.only-robots-detail")];
  }
  const tone = TONES[verdict];
  const outcome = t(`verdict.${tone}`);
  return headline ? [tone, headline, `${outcome} · ${problems}`] : [tone, outcome, problems];
}

function hasProblems({ errors, warnings }: Counts): boolean {
  return errors + warnings > 0;
}

function problemsOf(site: Counts, files: Counts[], sideFiles: SideFile[]): string {
  const problems = problemsInWords(site);
  const spread = { problems, faulty: files.filter(hasProblems).length, files: files.length };
  const parts = [
    hasProblems(site) && (files.length > 1 ? t("verdict.in-files", spread) : problems),
    ...sideFiles
      .filter(hasProblems)
      .map((file) => t("verdict.in-file", { problems: problemsInWords(file), name: file.name })),
  ];
  return parts.filter(Boolean).join(" · ") || problems;
}

function showValue(id: string, value: string | number | undefined, text = "–"): void {
  const target = byId(id);
  if (value === undefined) delete target.dataset.value;
  else target.dataset.value = String(value);
  setText(target, text);
}
