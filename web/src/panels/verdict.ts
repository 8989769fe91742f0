// The verdict, with type, entries and size; or what the page is doing instead.

import type { Status } from "../checker";
import { byId, setText } from "../page/dom";
import { formatNumber, formatSize, t } from "../page/language";
import { announce } from "../page/notices";
import type { Counts, FileSummary, Results } from "../protocol";
import { problemsInWords, toneOf } from "./counts";

/** A check that ends sooner than this shows no progress, which would flicker at each key. */
const PATIENCE_MS = 200;

/** The verdict is spoken once the typing has paused this long. */
const PAUSE_MS = 1000;

export class Verdict {
  private readonly root = byId("verdict");
  private readonly progress = byId<HTMLProgressElement>("progress");
  private readonly fixAll = byId<HTMLButtonElement>("fix-all");
  private slowCheck = 0;
  private pause = 0;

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
    } else {
      // Of a traceback, the last line says the most.
      const reason = status.reason.trim().split("\n").at(-1) ?? "";
      this.say("failed", t("verdict.failed"), t("verdict.failed-detail", { reason }));
      announce(t("verdict.failed"));
    }
  }

  show(file: FileSummary, results: Results, blank: boolean): void {
    this.stopWaiting();
    this.showFacts(file);
    const objection = file.valid ? objectionTo(results) : null;
    const counted = { ...file, warnings: file.warnings + results.robots.warnings };
    const tone = blank ? "blank" : objection ? "warning" : toneOf(counted);
    const title = t(`verdict.${objection ?? tone}`);
    const detail = blank ? t("verdict.blank-detail") : problemsWithRobots(file, results.robots);
    this.say(tone, title, detail);
    clearTimeout(this.pause);
    this.pause = window.setTimeout(() => announce(`${title}: ${detail}`), PAUSE_MS);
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
  }

  private showFacts(file: FileSummary | null): void {
    const problems = (count: number) => (count > 0 ? formatNumber(count) : t("facts.none"));
    showValue("kind", file?.kind, (kind) => t(`kind.${kind}`));
    showValue("entries", file?.entries, formatNumber);
    showValue("size", file?.bytes, formatSize);
    showValue("problems", file ? file.errors + file.warnings : undefined, problems);
    showValue("error-count", file?.errors, formatNumber);
    showValue("warning-count", file?.warnings, formatNumber);
    showValue("info-count", file?.infos, formatNumber);
    const safeFixes = file?.safeFixes ?? 0;
    this.fixAll.disabled = safeFixes === 0;
    setText(this.fixAll, t("fix.all-safe", { number: safeFixes }));
  }
}

/** What keeps a valid file from being a pass, which an index alone is not for the files it lists. */
function objectionTo({ files, robots, publication }: Results) {
  if (files.some(({ valid }) => !valid)) return "others";
  if (publication?.blocked) return "blocked";
  return robots.errors > 0 ? "robots" : null;
}

function problemsWithRobots(file: Counts, robots: Counts): string {
  if (robots.errors + robots.warnings === 0) return problemsInWords(file);
  const inRobots = t("verdict.in-robots", { problems: problemsInWords(robots) });
  return file.errors + file.warnings > 0 ? `${problemsInWords(file)} · ${inRobots}` : inRobots;
}

function showValue<Value>(id: string, value: Value | undefined, format: (value: Value) => string) {
  const target = byId(id);
  if (value === undefined) delete target.dataset.value;
  else target.dataset.value = String(value);
  setText(target, value === undefined ? "–" : format(value));
}
