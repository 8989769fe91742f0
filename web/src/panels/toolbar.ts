// The buttons that open, clear and restore text.

import { openSearchPanel } from "@codemirror/search";
import type { Editor } from "../editor/editor";
import { EXAMPLES, PASSING } from "../files/examples";
import type { Intake } from "../files/intake";
import { fromPicker } from "../files/uploads";
import type { Workspace } from "../files/workspace";
import { button, byId, onClick } from "../page/dom";
import { t } from "../page/language";

/** These are disabled for a file that could not be decoded, whose text is only approximate. */
const NEED_EXACT_TEXT = ["download", "download-plain", "download-gzip", "copy"];

/** The row of buttons over the editor, and the file pickers behind them. */
export class Toolbar {
  private readonly undo = byId<HTMLButtonElement>("undo");
  private readonly redo = byId<HTMLButtonElement>("redo");

  constructor(
    private readonly workspace: Workspace,
    private readonly intake: Intake,
    editor: Editor,
  ) {
    this.chooseFiles("file-input", ["open", "where-pick"], { add: false });
    this.chooseFiles("zip-input", ["open-zip"], { add: false });
    this.chooseFiles("folder-input", ["open-folder", "give-folder"], { add: false });
    this.chooseFiles("add-input", ["add", "unopened-add", "record-add"], { add: true });
    this.chooseFiles("add-folder-input", ["unopened-add-folder"], { add: true });
    onClick("load-example", () => workspace.openExample(PASSING));
    onClick("search", () => openSearchPanel(editor.view));
    onClick("clear", () => {
      workspace.clear();
      editor.view.focus();
    });
    byId("examples").append(
      ...EXAMPLES.map((example) => {
        const item = button("", () => workspace.openExample(example), t(example.title));
        item.dataset.text = example.title;
        return item;
      }),
    );
  }

  show(): void {
    const { canUndo, canRedo, active } = this.workspace;
    this.undo.disabled = !canUndo;
    this.redo.disabled = !canRedo;
    for (const id of NEED_EXACT_TEXT) byId(id).toggleAttribute("disabled", active.state.readOnly);
    byId("format").toggleAttribute("disabled", active.state.readOnly || active.isRobots);
    byId("download-plain").toggleAttribute("hidden", !active.isPacked);
    byId("download-gzip").toggleAttribute("hidden", active.isPacked || active.isRobots);
  }

  private chooseFiles(inputId: string, buttonIds: string[], how: { add: boolean }): void {
    const input = byId<HTMLInputElement>(inputId);
    for (const id of buttonIds) onClick(id, () => input.click());
    input.addEventListener("change", () => {
      void this.intake.open(fromPicker(input.files ?? []), how);
      // Otherwise choosing the same file again would not count as a change.
      input.value = "";
    });
  }
}
