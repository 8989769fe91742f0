// A CodeMirror view that shows one text at a time and underlines its findings.

import { history, standardKeymap } from "@codemirror/commands";
import { diagnosticCount, setDiagnostics } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import {
  type Annotation,
  Compartment,
  EditorSelection,
  EditorState,
  type Extension,
  type Text,
  type Transaction,
} from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { element } from "../page/dom";
import type { Change, Finding, View } from "../protocol";
import { asOneStep } from "./changes";
import { colours } from "./colours";
import { fitLineEnds, losslessLineEnds } from "./line-ends";
import { directTyping, leanHistory } from "./long-lines";
import { phrases } from "./phrases";
import { pin, pinned } from "./pinned";

interface Setup {
  parent: HTMLElement;
  wording(): { label: string; placeholder: string };
  /** Called before the view shows the transaction. */
  onTransaction?(transaction: Transaction): void;
  /** The tooltip of an underline. */
  describe(finding: Finding): HTMLElement;
  extensions: Extension;
}

const PINNED_WITHIN = 60;

const wording = new Compartment();

/** The box in which a sitemap or robots.txt is edited. */
export class Editor {
  readonly view: EditorView;

  constructor(private readonly setup: Setup) {
    this.view = new EditorView({
      parent: setup.parent,
      state: this.createState(""),
      dispatchTransactions(transactions, view) {
        for (const transaction of transactions) setup.onTransaction?.(transaction);
        view.update(transactions);
      },
    });
  }

  createState(text: string | Text, readOnly = false): EditorState {
    return EditorState.create({
      doc: text,
      extensions: [
        losslessLineEnds,
        // Undo has to reach the text as it came, however many fixes were taken one by one.
        history({ minDepth: Number.POSITIVE_INFINITY }),
        lineNumbers(),
        highlightActiveLineGutter(),
        drawSelection(),
        EditorView.lineWrapping,
        colours,
        directTyping,
        leanHistory,
        pinned,
        search({ top: true }),
        this.setup.extensions,
        keymap.of([...standardKeymap, ...searchKeymap]),
        EditorState.readOnly.of(readOnly),
        wording.of(this.wording()),
      ],
    });
  }

  show(state: EditorState): void {
    this.view.setState(state);
    this.translate();
    this.reveal(state.selection.main.head);
  }

  translate(): void {
    this.view.dispatch({ effects: wording.reconfigure(this.wording()) });
  }

  get visible(): View["visible"] {
    return this.view.visibleRanges.map(({ from, to }) => [from, to]);
  }

  get selection(): { from: number; to: number } {
    return this.view.state.selection.main;
  }

  underline(findings: Finding[]): void {
    const { state } = this.view;
    if (findings.length === 0 && diagnosticCount(state) === 0) return;
    const diagnostics = findings.map((finding) => ({
      ...finding,
      renderMessage: () => this.setup.describe(finding),
    }));
    this.view.dispatch(setDiagnostics(state, diagnostics));
  }

  select({ from, to }: Pick<Finding, "from" | "to">, { focus }: { focus: boolean }): void {
    this.view.dispatch({ selection: EditorSelection.single(from, to) });
    if (focus) {
      this.view.dom.scrollIntoView({ block: "nearest" });
      this.view.focus();
    }
    this.reveal(from);
  }

  /** Keeps a finding's tooltip open, for when its row in the list is out of sight. */
  pin(finding: Finding): void {
    const className = `cm-diagnostic cm-diagnostic-${finding.severity}`;
    const described = element("div", className, this.setup.describe(finding));
    // The tooltip goes below the end of the marked text, which may wrap, but near its start.
    pin(
      this.view,
      Math.min(finding.to, finding.from + PINNED_WITHIN),
      element("div", "", described),
    );
  }

  focusAtEnd(): void {
    this.view.dispatch({ selection: { anchor: this.view.state.doc.length } });
    this.view.focus();
  }

  /** Pastes as if the editor had had the focus, and gives it the focus. */
  paste(text: string): void {
    const { state } = this.view;
    if (state.readOnly) return;
    const change = state.replaceSelection(fitLineEnds(text, state));
    this.view.dispatch(change, { userEvent: "input.paste" });
    this.select(this.selection, { focus: true });
  }

  /** Makes the changes as one undo step. */
  apply(rounds: Change[][], ...annotations: Annotation<unknown>[]): void {
    const step = asOneStep(this.view.state.doc, rounds, ...annotations);
    this.view.dispatch(step);
    this.reveal(step.selection.anchor);
  }

  /** Applies changes of layout, and keeps the same text selected. */
  relayOut(changes: Change[], [anchor, head]: [number, number]): void {
    this.view.dispatch({
      ...asOneStep(this.view.state.doc, [changes]),
      selection: { anchor, head },
    });
    this.reveal(anchor);
  }

  /** Scrolls the text, but not the page, which CodeMirror would move along in its next frame. */
  private reveal(position: number): void {
    const { scrollX, scrollY } = window;
    const yMargin = this.view.scrollDOM.clientHeight / 3;
    this.view.dispatch({ effects: EditorView.scrollIntoView(position, { yMargin }) });
    requestAnimationFrame(() => window.scrollTo(scrollX, scrollY));
  }

  private wording(): Extension {
    const words = this.setup.wording();
    return [
      phrases(),
      placeholder(words.placeholder),
      // Grammar checkers are browser extensions that send the text of a field to their servers.
      EditorView.contentAttributes.of({
        "aria-label": words.label,
        tabindex: "0",
        "data-gramm": "false",
      }),
    ];
  }
}
