// The findings of one rule: a card for each cause, or all of them once it is expanded.

import { button, element, KeyedViews, setText } from "../page/dom";
import { formatNumber, language, t } from "../page/language";
import type { BulkFix, Finding, FixKind, Group, Row } from "../protocol";
import { type FindingActions, FindingRow, RuleLink } from "./finding-row";
import { fixName } from "./removed";
import { type Addition, unlistedPages } from "./unlisted";

export const PREVIEW_ROWS = 4;

export interface GroupActions extends FindingActions {
  fixMany(group: string, fix: BulkFix): void;
  add(pages: Addition): void;
  explain(rule: string): void;
  /** A file's name, or "" while only one file is open. */
  nameOf(file: number | null): string;
}

/** The buttons that fix many findings at once: those of a group, or those of one card. */
class BulkButtons {
  readonly root: HTMLElement;
  private readonly buttons: KeyedViews<FixKind, { root: HTMLElement }>;
  private fixes: BulkFix[] = [];

  constructor(style: string, apply: (fix: BulkFix) => void) {
    this.root = element("div", style);
    this.buttons = new KeyedViews(this.root, (kind) => {
      const root = button("small", () => {
        const fix = this.fixes.find((each) => each.kind === kind);
        if (fix) apply(fix);
      });
      root.dataset.fix = kind;
      return { root };
    });
  }

  show(fixes: BulkFix[]): void {
    this.fixes = fixes;
    this.buttons.show(
      fixes,
      ({ kind }) => kind,
      ({ root }, { kind, removes, count }) =>
        setText(root, t(`fix.group-${fixName(kind, removes)}`, { count })),
    );
  }
}

/** A finding that may stand for others of the same cause. */
class Card extends FindingRow {
  private readonly alike = this.root.appendChild(element("p", "alike"));
  private readonly examples = new KeyedViews(
    this.root.appendChild(element("ul", "examples")),
    (address: string) => {
      const root = element("li", "", element("code", "", address));
      root.translate = false;
      return { root };
    },
  );

  private readonly unlisted = this.root.appendChild(element("div", "correction"));
  private readonly bulkButtons: BulkButtons;
  private drawnPages = "";

  constructor(actions: FindingActions, fixMany: (fix: BulkFix) => void) {
    super(actions);
    this.bulkButtons = new BulkButtons("card-fixes", fixMany);
    this.root.append(this.bulkButtons.root);
  }

  showUnlisted({ unlisted }: Finding, add: GroupActions["add"]): void {
    const drawn = unlisted ? JSON.stringify([language(), unlisted]) : "";
    this.unlisted.toggleAttribute("hidden", !unlisted);
    if (unlisted && drawn !== this.drawnPages) {
      // The list stays open while its pages are added one by one.
      const wasOpen = this.unlisted.querySelector("[open]") !== null;
      this.unlisted.replaceChildren(...unlistedPages(unlisted, add));
      this.unlisted.querySelector("details")?.toggleAttribute("open", wasOpen);
    }
    this.drawnPages = drawn;
  }

  showFolded({ alike, examples, bulkFixes }: Row): void {
    const key = examples.length > 0 ? "findings.alike-examples" : "findings.alike";
    setText(this.alike, alike > 1 ? t(key, { count: alike - 1 }) : "");
    this.examples.show([...new Set(examples)], (address) => address);
    this.root.classList.toggle("one-mistake", examples.length > 0);
    this.bulkButtons.show(bulkFixes);
  }
}

/** One rule's section of the list: its heading, its buttons for all findings, and its rows. */
export class FindingGroup {
  readonly root: HTMLElement;
  readonly list = element("ol", "rows");
  readonly track = element("div", "", this.list);
  readonly rows: KeyedViews<number, Card>;
  private readonly severity = element("span", "unseen");
  private readonly title = element("span");
  private readonly count = element("span", "count");
  private readonly spread = element("span", "spread");
  private readonly help: RuleLink;
  private readonly bulkButtons: BulkButtons;
  private readonly addAll: HTMLElement;
  private readonly more: HTMLElement;
  private rule = "";

  constructor(
    id: string,
    private readonly actions: GroupActions,
    toggle: () => void,
    mark: (index: number) => void,
  ) {
    const fixMany = (fix: BulkFix) => actions.fixMany(id, fix);
    this.rows = new KeyedViews(this.list, (index) => {
      const row = new Card(actions, fixMany);
      row.root.addEventListener("click", () => mark(index), { capture: true });
      return row;
    });
    this.help = new RuleLink(actions.explain);
    this.bulkButtons = new BulkButtons("group-fixes", fixMany);
    this.addAll = button("small", () => actions.add({ folder: null, address: null }));
    this.more = button("more", toggle);
    const words = element("span", "", this.severity, this.title, " ", this.count, " ", this.spread);
    const heading = element("h3", "marked", words);
    const buttons = this.bulkButtons.root;
    const head = element("div", "group-head", heading, buttons, this.addAll, this.help.root);
    this.root = element("section", "group", head, this.track, this.more);
  }

  show(group: Group, expanded: boolean, current: number | null): void {
    const { rule, severity, title, count, files, bulkFixes, rows } = group;
    if (rule !== this.rule) {
      this.rule = rule;
      this.root.dataset.rule = rule;
      this.root.classList.add(severity);
    }
    setText(this.severity, `${t(`severity.${severity}`)}: `);
    setText(this.title, title);
    setText(this.count, formatNumber(count));
    setText(this.spread, files > 1 ? t("findings.files", { count: files }) : "");
    this.help.show(rule);

    this.bulkButtons.show(count > 1 ? bulkFixes : []);

    const canAddAll = count > 1 && group.unlisted > 0;
    this.addAll.toggleAttribute("hidden", !canAddAll);
    setText(this.addAll, canAddAll ? t("add.all", { count: group.unlisted }) : "");

    this.more.toggleAttribute("hidden", !expanded && rows.length === count);
    if (this.more.ariaExpanded !== String(expanded)) this.more.ariaExpanded = String(expanded);
    setText(this.more, expanded ? t("findings.fewer") : t("findings.all", { number: count }));

    this.rows.show(
      rows,
      ({ index }) => index,
      (row, shown) => {
        const { finding, index } = shown;
        row.show(finding, this.actions.nameOf(finding.file));
        row.showFolded(shown);
        row.showUnlisted(finding, this.actions.add);
        row.root.ariaPosInSet = String(index + 1);
        row.root.ariaSetSize = String(count);
        row.root.classList.toggle("current", index === current);
      },
    );
  }
}
