// One article of the rule reference: a rule, or the steps to try for a message of Search Console.

import { button, element } from "../page/dom";
import { t } from "../page/language";
import { outwardLink } from "../page/links";
import type { Article, Section } from "../protocol";

type Follow = (id: string) => void;

function untranslated(made: HTMLElement): HTMLElement {
  made.translate = false;
  return made;
}

function sample(className: string, text: string, caption: string): HTMLElement {
  const lines = text.split("\n").map((line) => element("span", "", line));
  const block = untranslated(element("pre", className, ...lines));
  return caption ? element("figure", "", element("figcaption", "hint", caption), block) : block;
}

function content({ form, items }: Section, follow: Follow): HTMLElement[] {
  if (form === "steps") return [element("ol", "", ...items.map(([s]) => element("li", "", s)))];
  return items.map(([text, label]) => {
    switch (form) {
      case "bad":
      case "good":
        return sample(form === "bad" ? "before" : "after", text, label);
      case "articles":
        return button("link", () => follow(text), label);
      case "sources":
        return outwardLink(text, label);
      case "messages":
        return untranslated(element("p", "", text));
      default:
        return element("p", "", text);
    }
  });
}

export function articleView(article: Article, follow: Follow): HTMLDetailsElement {
  const { id, title, severity, sections } = article;
  const summary = element("summary", "marked", element("span", "", title), element("code", "", id));
  if (severity) summary.prepend(element("span", "unseen", `${t(`severity.${severity}`)}: `));
  const terms = sections.flatMap((section) => [
    element("dt", "", section.heading),
    element("dd", "", ...content(section, follow)),
  ]);
  return element("details", `rule ${severity ?? "guide"}`, summary, element("dl", "", ...terms));
}
