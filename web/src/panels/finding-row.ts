// One finding: its place, its message, and the text before and after its fix.

import { button, element, setText } from "../page/dom";
import { language, t } from "../page/language";
import type { Finding, Fix } from "../protocol";
import { fixName, removedList } from "./removed";

export interface FindingActions {
  select(finding: Finding): void;
  fix(finding: Finding): void;
}

/** Both texts, with the part in which they differ marked. */
function comparison({ before, after }: Fix): HTMLElement[] {
  const [old, mended] = [[...before], [...after]];
  const shortest = Math.min(old.length, mended.length);
  let head = 0;
  while (head < shortest && old[head] === mended[head]) head++;
  let tail = 0;
  while (head + tail < shortest && old.at(-1 - tail) === mended.at(-1 - tail)) tail++;

  const line = (side: "before" | "after", tag: "del" | "ins", characters: string[]) => {
    const part = (from: number, to?: number) => characters.slice(from, to).join("");
    const end = characters.length - tail;
    const text =
      characters.length > 0
        ? element("code", "", part(0, head), element(tag, "", part(head, end)), part(end))
        : element("i", "", t("fix.nothing"));
    text.translate = false;
    return element("div", side, element("span", "unseen", t(`fix.${side}`)), text);
  };
  return [line("before", "del", old), line("after", "ins", mended)];
}

/** Puts each value that the core has marked as right-to-left into an element that isolates it. */
function isolated(text: string): (Node | string)[] {
  const pieces = text.split(/[\u2068\u2069]/);
  return pieces.map((piece, index) => (index % 2 ? element("bdi", "", piece) : piece));
}

/** The parts of a message, each in an element of its own. */
export function messageLines({ parts }: Finding): (Node | string)[] {
  const present = (["what", "why", "fix"] as const).filter((part) => parts[part]);
  return present
    .flatMap((part) => [element("span", part, ...isolated(parts[part])), " "])
    .slice(0, -1);
}

/** The question mark that leads to a rule's page. */
export class RuleLink {
  readonly root: HTMLElement;
  private rule = "";

  constructor(explain: (rule: string) => void) {
    this.root = button("quiet small", () => explain(this.rule));
    this.root.dataset.icon = "help";
  }

  show(rule: string): void {
    this.rule = rule;
    this.root.title = t("findings.explain", { rule });
    this.root.ariaLabel = this.root.title;
  }
}

/** A row of the list, or a tooltip, that shows one finding and the button for its fix. */
export class FindingRow {
  readonly root: HTMLElement;
  private readonly place = element("span", "place");
  private readonly message = element("span", "message");
  private readonly difference = element("div", "difference");
  private readonly apply: HTMLElement;
  private readonly correction: HTMLElement;
  private finding: Finding | null = null;
  private drawnFix = "";

  constructor(actions: FindingActions, tag: "li" | "div" = "li") {
    const act = (action: keyof FindingActions) => () =>
      this.finding && actions[action](this.finding);
    this.apply = button("small", act("fix"));
    this.correction = element("div", "correction", this.difference, this.apply);
    this.difference.addEventListener("click", act("select"));
    const jump = button("jump", act("select"), this.place, this.message);
    this.root = element(tag, "row", jump, this.correction);
  }

  /** Shows a finding. `file` is the name of its file, if that needs saying. */
  show(finding: Finding, file = ""): void {
    const { line, column, message, fix } = finding;
    const earlier = this.finding;
    this.finding = finding;
    const place = t("findings.place", { line, column });
    setText(this.place, file ? `${place} · ${file}` : place);
    if (message !== earlier?.message) this.message.replaceChildren(...messageLines(finding));
    this.correction.toggleAttribute("hidden", !fix);
    const drawn = fix
      ? JSON.stringify([language(), fix.kind, fix.before, fix.after, fix.removed])
      : "";
    if (fix && drawn !== this.drawnFix) {
      const { kind, removed } = fix;
      this.difference.replaceChildren(
        ...(kind === "removal" ? [removedList(removed)] : comparison(fix)),
      );
      this.apply.textContent = t(`fix.${fixName(kind, removed.what)}`, { count: removed.count });
      this.apply.title = t(`fix.${kind}-meaning`);
      this.apply.dataset.fix = kind;
    }
    this.drawnFix = drawn;
  }
}

export function findingTooltip(finding: Finding, actions: FindingActions): HTMLElement {
  const row = new FindingRow(actions, "div");
  row.show(finding);
  return row.root;
}
