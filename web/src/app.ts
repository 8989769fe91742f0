// Puts the page together. Text flows from the editor through the workspace to the checker, and each
// status of the checker flows back to the panels.

import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { Actions } from "./actions";
import { Checker, type Status } from "./checker";
import { Editor } from "./editor/editor";
import { acceptDrops, acceptPastes } from "./files/dropping";
import { isUnsaved } from "./files/open-file";
import { Workspace } from "./files/workspace";
import { byId, onClick } from "./page/dom";
import { fixOncePerDoubleClick } from "./page/double-clicks";
import type { EarlyInput } from "./page/early-input";
import { language, setLanguage, t } from "./page/language";
import { closeMenusWhenDone } from "./page/menus";
import { dismissNotice, refuse } from "./page/notices";
import { listenForShortcuts } from "./page/shortcuts";
import { Downloads } from "./panels/downloads";
import { FileStrip } from "./panels/file-strip";
import { findingTooltip } from "./panels/finding-row";
import { Findings } from "./panels/findings";
import { Options } from "./panels/options";
import { showOverview } from "./panels/overview";
import { Publish } from "./panels/publish";
import { ReadOnlyBanner } from "./panels/read-only";
import { Reference } from "./panels/reference";
import { Tabs } from "./panels/tabs";
import { Toolbar } from "./panels/toolbar";
import { Verdict } from "./panels/verdict";
import type { Language, Results, View } from "./protocol";

export class App {
  private readonly checker: Checker = new Checker({
    view: () => this.view(),
    onStatus: (status) => this.show(status),
    onRestart: () => {
      this.options.send();
      this.workspace.resend();
    },
  });
  private readonly editor: Editor = new Editor({
    parent: byId("editor"),
    wording: () => ({ label: t("editor.label"), placeholder: t("editor.placeholder") }),
    onTransaction: (transaction) => this.workspace.record(transaction),
    describe: (finding) => findingTooltip(finding, this.actions),
    extensions: [
      EditorState.changeFilter.of(({ changes }) => {
        if (changes.newLength > MAX_INPUT_BYTES) refuse(t("files.too-long"));
        return changes.newLength <= MAX_INPUT_BYTES;
      }),
      EditorView.updateListener.of(({ docChanged, viewportChanged }) => {
        if (docChanged) this.afterEdit();
        if (docChanged || viewportChanged) this.checker.refresh();
      }),
    ],
  });
  private readonly workspace = new Workspace(this.checker, this.editor, () => this.afterSwitch());
  private readonly actions = new Actions(this.checker, this.editor, this.workspace);

  private readonly toolbar = new Toolbar(this.workspace, this.editor);
  private readonly fileStrip = new FileStrip(this.workspace);
  private readonly readOnlyBanner = new ReadOnlyBanner(this.workspace);
  private readonly options = new Options(this.checker);
  private readonly verdict = new Verdict();
  private readonly tabs = new Tabs(() => this.checker.refresh());
  private readonly reference = new Reference();
  private readonly publish = new Publish();
  private readonly downloads = new Downloads(this.checker, this.workspace);
  private readonly findings = new Findings(
    {
      select: (finding) => this.actions.select(finding),
      fix: (finding) => this.actions.fix(finding),
      fixGroup: (group, kind) => this.actions.fixMany(group, kind),
      explain: (rule) => this.reference.open(rule),
    },
    () => this.checker.refresh(),
  );

  start(early: EarlyInput): void {
    onClick("restart", () => this.checker.restart());
    onClick("fix-all", () => this.actions.fixMany(null, "safe"));
    onClick("format", () => this.actions.format());
    onClick("next", () => this.step(true));
    onClick("previous", () => this.step(false));
    listenForShortcuts({
      undo: () => this.workspace.undo(),
      redo: () => this.workspace.redo(),
      save: () => this.downloads.saveText(),
      fix: () => this.actions.fixChosen(),
      step: (forward) => this.step(forward),
    });
    const languages = byId<HTMLSelectElement>("language");
    languages.value = language();
    languages.addEventListener("change", () => this.translate(languages.value as Language));
    closeMenusWhenDone();
    fixOncePerDoubleClick();
    acceptDrops(this.workspace);
    acceptPastes(this.workspace);
    window.addEventListener("beforeunload", (event) => {
      if (this.workspace.files.some(isUnsaved)) event.preventDefault();
    });
    this.workspace.start();
    this.takeOver(early);
    this.show(this.checker.status);
  }

  private takeOver({ text, files, focused }: EarlyInput): void {
    if (files.length > 0) void this.workspace.openFiles(files, { add: false });
    else if (text) this.workspace.openText(text);
    if (focused) this.editor.focusAtEnd();
    this.options.send();
  }

  private view(): View {
    return {
      file: this.workspace.active.id,
      language: language(),
      visible: this.editor.visible,
      overview: this.tabs.current === "overview",
      ...this.findings.view,
    };
  }

  private show(status: Status): void {
    if (status.state === "ready") this.showResults(status.results);
    else this.verdict.showWaiting(status);
    if (status.state === "loading" || status.state === "failed") this.clearResults();
    document.documentElement.dataset.state = status.state;
  }

  private showResults(results: Results): void {
    const { id, state } = this.workspace.active;
    const file = results.files.find((summary) => summary.file === id);
    if (!file) throw new Error("The results leave out the active file");
    const { severities } = this.findings;
    this.verdict.show(file, results, state.doc.length === 0 && !state.readOnly);
    this.fileStrip.show(results);
    this.findings.show(results.groups);
    this.publish.show(file, results);
    this.downloads.show(file, results.publication);
    this.options.show(results);
    if (results.overview) showOverview(file, results.overview);
    this.editor.underline(
      results.underlines.filter(({ severity }) => severities.includes(severity)),
    );
  }

  private clearResults(): void {
    this.fileStrip.show(null);
    this.findings.show([]);
    this.publish.hide();
    this.downloads.show(null, null);
    this.options.show(null);
    byId("overview").replaceChildren();
    this.editor.underline([]);
  }

  private afterEdit(): void {
    this.toolbar.show();
    this.fileStrip.markExample();
    this.findings.unmark();
  }

  private afterSwitch(): void {
    this.toolbar.show();
    this.readOnlyBanner.show();
    this.fileStrip.showFiles();
    this.fileStrip.markExample();
    this.findings.reset();
  }

  private async step(forward: boolean): Promise<void> {
    const found = await this.actions.step(forward, this.findings.severities);
    if (!found) return;
    this.tabs.choose("findings");
    this.findings.reveal(found.group, found.index);
  }

  private translate(chosen: Language): void {
    setLanguage(chosen);
    dismissNotice();
    this.editor.translate();
    this.options.translate();
    this.readOnlyBanner.show();
    this.checker.invalidate();
    this.show(this.checker.status);
  }
}
