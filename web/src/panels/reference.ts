// The rule reference: every rule with its examples and sources, searchable.

import rules, { type Rule } from "virtual:reference";
import { byId, element, onClick, setText } from "../page/dom";
import { language, t } from "../page/language";

/** Without case, accents or the Turkish dotless i, so that "olcu" finds "ölçü". */
function searchable(text: string): string {
  return text.normalize("NFD").toLowerCase().replace(/\p{M}/gu, "").replaceAll("ı", "i");
}

function sample(className: string, text: string): HTMLElement[] {
  if (!text) return [];
  const lines = text.trimEnd().split("\n");
  const block = element("pre", className, ...lines.map((line) => element("span", "", line)));
  block.translate = false;
  return [block];
}

function sourceLink({ title, url }: Rule["sources"][number]): HTMLElement {
  const link = element("a", "", title);
  Object.assign(link, { href: url, target: "_blank", rel: "noreferrer" });
  return element("p", "", link);
}

function describe(rule: Rule): HTMLDetailsElement {
  const text = rule.text[language()];
  const paragraphs = (...sentences: string[]) =>
    sentences.filter(Boolean).map((one) => element("p", "", one));
  const parts = {
    what: paragraphs(text.what),
    why: paragraphs(text.why, rule.xsd ? t("reference.schema") : ""),
    bad: sample("before", rule.bad),
    good: sample("after", rule.good),
    fix: paragraphs(text.fix, rule.fix ? t(`fix.${rule.fix}-meaning`) : ""),
    "search-console": paragraphs(...rule.searchConsole),
    sources: rule.sources.map(sourceLink),
  };
  const terms = Object.entries(parts)
    .filter(([, content]) => content.length > 0)
    .flatMap(([key, content]) => [
      element("dt", "", t(`reference.${key}`)),
      element("dd", "", ...content),
    ]);
  const severity = element("span", "unseen", `${t(`severity.${rule.severity}`)}: `);
  const summary = element(
    "summary",
    "marked",
    severity,
    element("span", "", text.title),
    element("code", "", rule.id),
  );
  return element("details", `rule ${rule.severity}`, summary, element("dl", "", ...terms));
}

export class Reference {
  private readonly dialog = byId<HTMLDialogElement>("reference");
  private readonly search = byId<HTMLInputElement>("reference-search");
  private entries: { rule: Rule; root: HTMLDetailsElement; words: string }[] = [];

  constructor() {
    onClick("reference-open", () => this.open());
    onClick("reference-close", () => this.dialog.close());
    this.search.addEventListener("input", () => this.filter());
    this.dialog.addEventListener(
      "click",
      ({ target }) => target === this.dialog && this.dialog.close(),
    );
  }

  open(id?: string): void {
    this.entries = rules.map((rule) => {
      const { searchConsole, text } = rule;
      const words = [rule.id, ...searchConsole, ...Object.values(text[language()])].join(" ");
      return { rule, root: describe(rule), words: searchable(words) };
    });
    this.search.value = "";
    this.search.placeholder = t("reference.search");
    this.filter();
    this.dialog.showModal();
    const wanted = this.entries.find(({ rule }) => rule.id === id)?.root;
    if (wanted) {
      wanted.open = true;
      wanted.scrollIntoView();
    }
    (wanted?.querySelector("summary") ?? this.search).focus();
  }

  private filter(): void {
    const terms = searchable(this.search.value).split(/\s+/);
    const found = this.entries.filter(({ words }) => terms.every((term) => words.includes(term)));
    const topics = new Map<string, HTMLElement>();
    for (const { rule, root } of found) {
      const { topic } = rule.text[language()];
      const section = topics.get(topic) ?? element("section", "", element("h3", "", topic));
      section.append(root);
      topics.set(topic, section);
    }
    byId("rules").replaceChildren(...topics.values());
    setText(byId("reference-count"), t("reference.count", { count: found.length }));
  }
}
