// The rule reference in a dialog. Python holds its articles and searches them.

import type { Checker } from "../checker";
import { button, byId, element, onClick, setText } from "../page/dom";
import { language, t } from "../page/language";
import type { Article, Explained } from "../protocol";
import { articleView } from "./article";
import { BackCloses } from "./back-closes";

/** The “Rules” dialog, with its search field and articles. */
export class Reference {
  private readonly dialog = byId<HTMLDialogElement>("reference");
  private readonly search = byId<HTMLInputElement>("reference-search");
  private readonly status = byId("reference-count");
  private readonly list = byId("rules");
  private readonly history = new BackCloses(this.dialog, () => this.open(this.lastOpened));
  /** The articles by id. They last while the dialog is open, when the language cannot change. */
  private readonly views = new Map<string, HTMLDetailsElement>();
  private lastOpened: string | undefined;
  /** The article to go to once the list has come. */
  private wanted: string | undefined;
  private isAsking = false;

  constructor(private readonly checker: Checker) {
    onClick("reference-open", () => this.open());
    onClick("reference-close", () => this.dialog.close());
    this.search.addEventListener("input", () => {
      this.wanted = undefined;
      void this.refresh();
    });
    this.dialog.addEventListener(
      "click",
      ({ target }) => target === this.dialog && this.dialog.close(),
    );
  }

  /**
   * Opens the dialog at a rule, at a message's steps (such as "couldnt-fetch"), or at the search.
   */
  open(id?: string): void {
    this.lastOpened = id;
    this.views.clear();
    this.search.placeholder = t("reference.search");
    this.showWaiting();
    if (!this.dialog.open) this.dialog.showModal();
    this.history.follow();
    // On a phone, the search would bring up the keyboard over the article.
    (id ? byId("reference-close") : this.search).focus();
    this.showAll(id);
  }

  /** Opens the dialog at the article for a message of Search Console. */
  openMessage(message: string): void {
    this.open();
    // The search that is under way is then out of date, and is made again.
    this.search.value = message.replace(/\s+/g, " ");
    byId("reference-close").focus();
  }

  private showAll(id: string | undefined): void {
    this.search.value = "";
    this.wanted = id;
    void this.refresh();
  }

  /**
   * Asks the core for the articles, one question at a time, so quick typing cannot pile them up.
   */
  private async refresh(): Promise<void> {
    if (this.isAsking) return;
    const question = { search: this.search.value, language: language() };
    this.isAsking = true;
    this.list.ariaBusy = "true";
    const answer = await this.checker.reference(question);
    this.isAsking = false;
    this.list.ariaBusy = null;
    const isCurrent = question.search === this.search.value && question.language === language();
    if (answer && isCurrent) this.show(answer);
    else if (!answer && this.checker.status.state === "failed") this.showFailure();
    else await this.refresh();
  }

  private showWaiting(): void {
    this.showState("busy", t("reference.waiting"));
  }

  private showFailure(): void {
    if ("incomplete" in this.checker.status) {
      this.showState("failed", t("incomplete.title"));
      return;
    }
    const restart = () => {
      this.checker.restart();
      this.showWaiting();
      this.search.focus();
      void this.refresh();
    };
    this.showState("failed", t("reference.failed"));
    this.list.append(button("primary", restart, t("verdict.restart")));
  }

  private showState(tone: string, sentence: string): void {
    this.status.replaceChildren(element("span", "unseen", sentence));
    this.list.replaceChildren(element("p", `reference-state marked ${tone}`, sentence));
  }

  private show({ notes, heading, articles, isAnswer }: Explained): void {
    const sections = new Map<string, HTMLElement>();
    for (const [place, article] of articles.entries()) {
      const name = heading ?? article.topic;
      const section = sections.get(name) ?? element("section", "", element("h3", "", name));
      const view = this.viewOf(article);
      view.open = isAnswer && place === 0;
      section.append(view);
      sections.set(name, section);
    }
    const paragraphs = notes.map((note) => element("p", "reference-note", note));
    this.list.replaceChildren(...paragraphs, ...sections.values());
    this.list.scrollTop = 0;
    setText(this.status, t("reference.count", { count: articles.length }));
    if (this.wanted) this.reveal(this.wanted);
  }

  private viewOf(article: Article): HTMLDetailsElement {
    const follow = (id: string) => this.reveal(id) || this.showAll(id);
    const view = this.views.get(article.id) ?? articleView(article, follow);
    this.views.set(article.id, view);
    return view;
  }

  /** Goes to an article, and says whether it is in the list. */
  private reveal(id: string): boolean {
    const view = this.views.get(id);
    if (!view?.isConnected) return false;
    view.open = true;
    view.scrollIntoView();
    view.querySelector("summary")?.focus();
    return true;
  }
}
