// What the user may add to a check: where the file is published, and pasted robots.txt rules.

import { undoDepth } from "@codemirror/commands";
import { EditorView } from "@codemirror/view";
import type { Checker } from "../checker";
import { Editor } from "../editor/editor";
import type { Extra, Settings } from "../files/site";
import { byId, KeyedViews, onClick, setText } from "../page/dom";
import { t } from "../page/language";
import { type Finding, HOSTS, type HostName, type Results } from "../protocol";
import { type FindingActions, FindingRow, findingTooltip, RuleLink } from "./finding-row";

/** A robots.txt with more findings than this shows the rest as underlines only. */
const MAX_ROWS = 50;

/** The “Options” panel under the editor. It sends its settings to the core as they change. */
export class Options {
  private readonly url = byId<HTMLInputElement>("url");
  private readonly crossSubmitted = byId<HTMLInputElement>("cross-submitted");
  private readonly host = byId<HTMLSelectElement>("host");
  private extras: Extra[] = [];
  /** The editor for robots.txt, which is made when the options are first opened. */
  private robots: Editor | null = null;
  private readonly actions: FindingActions = {
    select: (finding) => {
      if (this.checker.ready) this.robots?.select(finding, { focus: true });
    },
    fix: ({ fix }) => {
      if (this.checker.ready && fix) this.robots?.apply([fix.changes]);
    },
  };
  private readonly rows = new KeyedViews(byId("robots-findings"), (_: number) => {
    const [row, link] = [new FindingRow(this.actions), new RuleLink(this.explain)];
    row.root.firstElementChild?.after(link.root);
    return { root: row.root, row, link };
  });

  constructor(
    private readonly checker: Checker,
    private readonly explain: (rule: string) => void,
    /** Called with the earlier text when robots.txt is edited, once for each run of typing. */
    private readonly onRobotsEdit: (before: string) => void,
  ) {
    this.offerHosts();
    this.url.addEventListener("input", () => this.send());
    this.crossSubmitted.addEventListener("change", () => this.send());
    this.host.addEventListener("change", () => this.send());
    const fold = byId<HTMLDetailsElement>("options");
    fold.addEventListener("toggle", () => {
      if (!fold.open) return;
      this.robots ??= this.createRobotsEditor();
      // Beside a comparison the panel opens below the part of its column that is in view.
      if (!fold.querySelector(".options-body :focus")) fold.scrollIntoView({ block: "nearest" });
    });
    onClick("give-url", () => {
      fold.open = true;
      this.url.focus();
    });
    const showRobots = () => {
      fold.open = true;
      this.robots ??= this.createRobotsEditor();
      this.robots.view.dom.scrollIntoView({ block: "nearest" });
      this.robots.view.focus();
    };
    onClick("give-robots", showRobots);
    onClick("robots-show", showRobots);
  }

  get settings(): Settings {
    return {
      url: this.url.value.trim(),
      crossSubmitted: this.crossSubmitted.checked,
      robots: this.robots?.view.state.doc.toString() ?? "",
      host: (this.host.value || null) as HostName | null,
      extras: this.extras,
    };
  }

  set settings(settings: Settings) {
    const present = this.settings;
    const names = Object.keys(present) as (keyof Settings)[];
    if (names.every((name) => settings[name] === present[name])) return;
    const { url, crossSubmitted, robots, host, extras } = settings;
    this.host.value = host ?? "";
    this.extras = extras;
    this.url.value = url;
    this.crossSubmitted.checked = crossSubmitted;
    if (robots) this.robots ??= this.createRobotsEditor();
    const cursor = firstDifference(present.robots, robots);
    this.robots?.show(this.robots.createState(robots));
    this.robots?.select({ from: cursor, to: cursor }, { focus: false });
    this.send();
  }

  send(): void {
    const { url, crossSubmitted, robots, host } = this.settings;
    this.checker.send({ type: "options", url, crossSubmitted, robots, host });
  }

  translate(): void {
    this.robots?.translate();
    this.offerHosts();
  }

  /** Shows the options' findings. The choice of a host appears only if there are pages or rules. */
  show(results: Results | null, hasBuild = false): void {
    const offersHost = hasBuild || this.host.value !== "";
    byId("host-choice").toggleAttribute("hidden", !offersHost);
    setText(byId("options-title"), t(offersHost ? "options.title-with-host" : "options.title"));
    byId("extras").toggleAttribute("hidden", this.extras.length === 0);
    setText(byId("extras-names"), this.extras.map(({ name }) => name).join(", "));
    const findings = results?.robots.findings ?? [];
    const urlProblem = results?.urlProblem ?? "";
    setText(byId("url-problem"), urlProblem);
    this.url.ariaInvalid = String(urlProblem !== "");
    byId("give-url").toggleAttribute("hidden", this.url.value.trim() !== "" && !urlProblem);
    const hasRules = Boolean(this.robots?.view.state.doc.length);
    const hasFile = Boolean(results?.files.some(({ kind }) => kind === "robots"));
    byId("give-robots").toggleAttribute("hidden", hasRules || hasFile);
    byId("robots").toggleAttribute("hidden", hasFile && !hasRules);
    byId("robots-is-file").toggleAttribute("hidden", !hasFile || hasRules);
    this.robots?.underline(findings);
    this.rows.show(
      [...findings.slice(0, MAX_ROWS).entries()],
      ([index]) => index,
      ({ row, link }, [, finding]) => {
        row.show(finding);
        link.show(finding.rule);
        row.root.className = `row marked ${finding.severity}`;
      },
    );
    // These findings are in the counts over the list of problems, so the list leads to them.
    byId("robots-pointer").toggleAttribute("hidden", findings.length === 0);
    setText(byId("robots-count"), t("options.robots-findings", { count: findings.length }));
    setText(byId("options-state"), this.summary(findings, urlProblem));
  }

  /** The folded panel's heading names the options in force and their faults, so none goes unseen. */
  private summary(findings: Finding[], urlProblem: string): string {
    const count = findings.length;
    const hasRobots = Boolean(this.robots?.view.state.doc.length);
    const inUse = [
      !urlProblem && this.url.value.trim(),
      this.crossSubmitted.checked && t("options.cross-submitted-short"),
      hasRobots && "robots.txt",
      this.host.value && this.host.selectedOptions[0]?.text,
      ...this.extras.map(({ name }) => name),
    ].filter(Boolean);
    const parts = [
      inUse.length > 0 && t("options.in-use", { options: inUse.join(", ") }),
      urlProblem && t("options.url-ignored"),
      count > 0 && t("options.robots-findings", { count }),
    ];
    return parts.filter(Boolean).join(" · ");
  }

  private offerHosts(): void {
    const { value } = this.host;
    const labels = { "": t("options.host-from-files"), ...HOSTS, plain: t("options.host-plain") };
    const options = Object.entries(labels).map(([name, label]) => new Option(label, name));
    this.host.replaceChildren(...options);
    this.host.value = value;
  }

  private createRobotsEditor(): Editor {
    return new Editor({
      parent: byId("robots"),
      wording: () => ({ label: t("options.robots"), placeholder: t("options.robots-hint") }),
      describe: (finding) => findingTooltip(finding, this.actions),
      extensions: EditorView.updateListener.of(({ docChanged, startState, state }) => {
        if (!docChanged) return;
        const startsUndoStep = undoDepth(state) !== undoDepth(startState);
        if (startsUndoStep) this.onRobotsEdit(startState.doc.toString());
        this.send();
      }),
    });
  }
}

function firstDifference(one: string, other: string): number {
  let at = 0;
  while (at < other.length && one[at] === other[at]) at++;
  return at;
}
