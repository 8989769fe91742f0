// Puts the page together. Text flows from the editor through the workspace to the checker, and each
// status of the checker flows back to the panels.

import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { Actions } from "./actions";
import { Checker, type Status } from "./checker";
import { Editor } from "./editor/editor";
import { acceptDrops } from "./files/dropping";
import { headOf } from "./files/hosts";
import { Intake } from "./files/intake";
import { acceptPastes } from "./files/pasting";
import type { Choices } from "./files/site";
import { fromPicker } from "./files/uploads";
import { Workspace } from "./files/workspace";
import { Navigation } from "./navigation";
import { byId, onClick } from "./page/dom";
import { guardDoubleClicks } from "./page/double-clicks";
import type { EarlyInput } from "./page/early-input";
import { rescueFocus } from "./page/focus";
import { language, setLanguage, t } from "./page/language";
import { closeMenusWhenDone } from "./page/menus";
import { dismissNotices, dismissRefusalsOnNextAction, refuse } from "./page/notices";
import { listenForShortcuts } from "./page/shortcuts";
import { type AddressActions, AddressPanel } from "./panels/addresses";
import { ComparisonPanel } from "./panels/comparison";
import { Creation } from "./panels/creation";
import { Downloads } from "./panels/downloads";
import { FileBar } from "./panels/file-bar";
import { FileTable } from "./panels/file-table";
import { readFilters, setFilters } from "./panels/filters";
import type { GroupActions } from "./panels/finding-group";
import { findingTooltip } from "./panels/finding-row";
import { Findings } from "./panels/findings";
import { HostFiles } from "./panels/host-files";
import { ListOffer } from "./panels/list-offer";
import { LookUpPanel } from "./panels/look-up";
import { Options } from "./panels/options";
import { showOverview } from "./panels/overview";
import { Publish } from "./panels/publish";
import { ReadOnlyBanner } from "./panels/read-only";
import { RecordingSteps } from "./panels/recording";
import { Reference } from "./panels/reference";
import { Tabs } from "./panels/tabs";
import { Toolbar } from "./panels/toolbar";
import { UnopenedPanel } from "./panels/unopened";
import { Verdict } from "./panels/verdict";
import { Where } from "./panels/where";
import type { Language, Results, View } from "./protocol";

/** The running page. It owns every part and connects them, so that they need not know each other. */
export class App {
  private readonly checker: Checker = new Checker({
    view: () => this.view(),
    onStatus: (status) => this.show(status),
    onRestart: () => {
      this.options.send();
      this.workspace.resend();
      // The files of a comparison may have been too much for Python, so they are not sent again.
      this.comparison.comparison = null;
    },
  });
  private readonly editor: Editor = new Editor({
    parent: byId("editor"),
    // The editor is made before the workspace, and asks at once.
    wording: () =>
      this.workspace?.active.isRobots
        ? { label: t("editor.label-robots"), placeholder: "" }
        : { label: t("editor.label"), placeholder: t("editor.placeholder") },
    onTransaction: (transaction) => this.workspace.record(transaction),
    describe: (finding) => findingTooltip(finding, this.findingActions),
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
  private readonly options: Options = new Options(
    this.checker,
    (rule) => this.reference.open(rule),
    (before) => this.workspace.recordRobots(before),
  );
  private readonly workspace: Workspace = new Workspace(this.checker, this.editor, {
    choices: () => this.choices(),
    setChoices: (choices) => this.setChoices(choices),
    onSwitch: (change) => this.afterSwitch(change),
    onPending: () => this.showBars(),
    onSiteLeft: () => this.where.reset(),
  });
  private readonly intake = new Intake(this.checker, this.editor, this.workspace, {
    onRefused: (name) => {
      this.verdict.refusal = { name, open: this.workspace.active.name };
    },
    onLists: (name, uploads) => this.listOffer.offer({ name, uploads }),
    isGuideOpen: () => this.where.isOpen,
  });

  private readonly toolbar = new Toolbar(this.workspace, this.intake, this.editor);
  private readonly fileBar = new FileBar(this.workspace);
  private readonly fileTable = new FileTable(this.workspace);
  private readonly readOnlyBanner = new ReadOnlyBanner(this.workspace);
  private readonly verdict = new Verdict();
  private readonly tabs = new Tabs(() => this.checker.refresh());
  private readonly reference = new Reference(this.checker);
  private readonly hostFiles = new HostFiles((rule) => this.reference.open(rule));
  private readonly publish = new Publish();
  private readonly downloads: Downloads = new Downloads(
    this.checker,
    this.workspace,
    () => this.comparison.view,
  );
  private readonly creation = new Creation(this.checker, this.workspace);
  private readonly recording = new RecordingSteps(() => this.downloads.savePages());
  private readonly where = new Where(() => this.checker.refresh());
  private readonly unopened = new UnopenedPanel(this.checker, this.workspace);
  private readonly findingActions: GroupActions = {
    select: (finding) => this.navigation.select(finding),
    fix: (finding) => this.actions.fix(finding),
    fixMany: (group, { kind, cause }) =>
      this.actions.fixMany({ group, kind, cause }, this.findings.alone),
    add: (pages) => this.actions.addPages(pages),
    nameOf: (file) => this.nameOf(file),
    explain: (rule) => this.reference.open(rule),
  };
  private readonly findings = new Findings(this.findingActions, this.tabs, () =>
    this.checker.refresh(),
  );
  private readonly navigation = new Navigation(
    this.checker,
    this.editor,
    this.workspace,
    this.findings,
  );
  private readonly actions = new Actions(
    this.checker,
    this.editor,
    this.workspace,
    this.navigation,
  );
  private readonly addressActions: AddressActions = {
    nameOf: (file) => this.nameOf(file),
    goTo: (entry) => this.navigation.goTo(entry),
    export: (query) => this.downloads.saveAddresses(query),
    remove: (query, count) => this.actions.removeEntries(query, count),
  };
  private readonly addresses = new AddressPanel(this.addressActions, ({ chosen }) =>
    chosen ? this.checker.invalidate() : this.checker.refresh(),
  );
  private readonly lookUp = new LookUpPanel(
    this.checker,
    this.addressActions,
    (text) => this.downloads.saveNotListed(text),
    (text) =>
      this.comparison.compareWith([
        { name: t("compare.pasted-name"), inFolder: false, blob: new Blob([text]) },
      ]),
  );
  private readonly comparison: ComparisonPanel = new ComparisonPanel(this.checker, {
    goTo: (entry) => this.navigation.goTo(entry),
    export: (query, format) => this.downloads.saveChanges(query, format),
  });
  private readonly listOffer: ListOffer = new ListOffer(this.workspace, this.comparison, () => {
    this.tabs.choose("addresses");
    byId("addresses-tab").focus();
  });

  start(early: EarlyInput): void {
    onClick("restart", () => this.checker.restart());
    onClick("verdict-back", () => {
      this.verdict.refusal = null;
      this.show(this.checker.status);
      this.editor.view.focus();
    });
    onClick("fix-all", () => this.actions.fixMany({ group: null, kind: "safe" }, false));
    onClick("format", () => this.actions.format());
    onClick("compare-pasted", async () => {
      await this.comparison.compareWith([]);
      this.lookUp.open();
    });
    onClick("extras-drop", () => this.workspace.setExtras([]));
    onClick("where-message", () => this.reference.open());
    onClick("fetch-steps", () => this.reference.open("couldnt-fetch"));
    onClick("message-explain", () =>
      this.reference.openMessage(headOf(this.workspace.active.text)),
    );
    // These buttons keep the focus, so that Enter can press them again.
    onClick("next", () => this.navigation.step(true, { focus: false }));
    onClick("previous", () => this.navigation.step(false, { focus: false }));
    onClick("undo", () => this.actions.undo());
    onClick("redo", () => this.actions.redo());
    listenForShortcuts(
      {
        undo: () => this.actions.undo(),
        redo: () => this.actions.redo(),
        save: () => this.downloads.saveAsOpened(),
        fix: () => this.actions.fixChosen(),
        step: (forward) => this.navigation.step(forward, { focus: true }),
      },
      () => this.workspace.revision,
    );
    const languages = byId<HTMLSelectElement>("language");
    languages.value = language();
    languages.addEventListener("change", () => this.translate(languages.value as Language));
    closeMenusWhenDone();
    dismissRefusalsOnNextAction();
    guardDoubleClicks();
    acceptDrops(this.intake, this.checker);
    acceptPastes(this.workspace, this.intake, this.editor);
    window.addEventListener("beforeunload", (event) => {
      if (this.workspace.hasUnsavedWork) event.preventDefault();
    });
    this.workspace.start();
    this.takeOver(early);
    this.show(this.checker.status);
  }

  private takeOver({ text, files, focused }: EarlyInput): void {
    if (files.length > 0) void this.intake.open(fromPicker(files), { add: false });
    else if (text) this.workspace.replaceSitemap(text);
    if (focused) this.editor.focusAtEnd();
    this.options.send();
  }

  private nameOf(file: number | null): string {
    return (this.workspace.files.length > 1 && this.workspace.find(file)?.name) || "";
  }

  private view(): View {
    const changes = this.tabs.current === "addresses" ? this.comparison.view : null;
    const listsAddresses = this.tabs.current === "addresses" && !changes;
    return {
      file: this.workspace.active.id,
      language: language(),
      visible: this.editor.visible,
      overview: this.tabs.current === "overview",
      addresses: listsAddresses ? this.addresses.view : null,
      lookUp: listsAddresses ? this.lookUp.asked : "",
      soughtSitemap: this.workspace.ownFiles.length === 0 ? this.where.sitemap : "",
      changes,
      ...this.findings.view,
    };
  }

  private show(status: Status): void {
    if (status.state === "ready") this.showResults(status.results);
    else this.verdict.showWaiting(status);
    if (status.state === "loading" || status.state === "failed") this.clearResults();
    rescueFocus();
    document.documentElement.dataset.state = status.state;
  }

  private showResults(results: Results): void {
    const { active, files, builds } = this.workspace;
    const file = results.files.find((summary) => summary.file === active.id);
    if (!file) throw new Error("The results leave out the active file");
    if (active.pasted && !active.isEdited) active.pasted.isSitemap = results.leads.isSitemap;
    const { severities } = this.findings;
    const isBlank = active.isBlank && files.length === 1;
    this.verdict.show(file, results, isBlank, active.bare);
    this.fileTable.show(results);
    this.fileBar.offerPairing(results);
    this.downloads.showChanged();
    // An empty editor, or a file that is yet to be created, has no problems.
    this.findings.show(isBlank || active.bare ? [] : results.groups);
    this.hostFiles.show(results.hostFiles);
    this.where.show(file, results.leads);
    this.unopened.show(results.unopened);
    this.publish.show(file, results, builds.length > 0);
    this.recording.show(results);
    this.downloads.show(file, results.publication);
    this.options.show(results, builds.length > 0);
    if (results.overview) showOverview(results.files, results.overview);
    this.listOffer.show(results.isTable);
    byId("message-offer").toggleAttribute("hidden", results.leads.pasted !== "message");
    if (results.changes && this.workspace.hasOwnSitemap) this.comparison.show(results.changes);
    else if (results.changes) this.comparison.showWaiting();
    if (results.addresses) {
      this.addresses.show(results.addresses);
      this.lookUp.show(results.lookUp);
    }
    this.editor.underline(
      results.underlines.filter(({ severity }) => severities.includes(severity)),
    );
  }

  private clearResults(): void {
    this.fileTable.show(null);
    this.fileBar.offerPairing(null);
    this.addresses.show(null);
    this.lookUp.show(null);
    this.findings.show([]);
    this.hostFiles.show([]);
    this.unopened.show(null);
    this.publish.hide();
    this.downloads.show(null, null);
    this.options.show(null);
    byId("overview").replaceChildren();
    this.editor.underline([]);
  }

  private showBars(): void {
    this.toolbar.show();
    this.fileBar.showName();
    this.creation.show();
    rescueFocus();
  }

  private choices(): Choices {
    return {
      ...this.options.settings,
      comparison: this.comparison.comparison,
      lookUp: this.lookUp.addresses,
      filters: readFilters(),
    };
  }

  private setChoices({ comparison, lookUp, filters, ...settings }: Choices): void {
    this.options.settings = settings;
    this.comparison.comparison = comparison;
    this.lookUp.addresses = lookUp;
    setFilters(filters);
  }

  private afterEdit(): void {
    this.verdict.refusal = null;
    this.showBars();
    this.findings.current = null;
  }

  private afterSwitch({ others }: { others: boolean }): void {
    this.verdict.refusal = null;
    this.showBars();
    this.readOnlyBanner.show();
    this.fileTable.showActive();
    if (!others) return;
    this.findings.reset({ several: this.workspace.files.length > 1 });
    this.addresses.show(null);
  }

  private translate(chosen: Language): void {
    setLanguage(chosen);
    dismissNotices();
    this.editor.translate();
    this.options.translate();
    this.fileBar.showName();
    this.readOnlyBanner.show();
    this.checker.invalidate();
    this.show(this.checker.status);
  }
}
