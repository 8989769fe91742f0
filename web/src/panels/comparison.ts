// The open files beside an older release or a list. It takes the place of the table of addresses.

import type { Checker } from "../checker";
import type { Comparison } from "../files/site";
import { fromPicker } from "../files/uploads";
import { button, byId, element, inert, onClick, setText } from "../page/dom";
import { formatNumber, t } from "../page/language";
import { dismissNotices, refuse } from "../page/notices";
import type { Address, ChangeRow, Changes, ChangesQuery, ChangesView } from "../protocol";
import type { Handed } from "../runtime/messages";
import { type TableRow, VirtualTable } from "./virtual-table";

interface ComparisonActions {
  goTo(place: Address): void;
  export(query: ChangesQuery): void;
}

const TONES = {
  removed: "error",
  added: "pass",
  moved: "warning",
  changed: "info",
  lost: "error",
  redirected: "pass",
  unknown: "warning",
};

function changeRow(actions: ComparisonActions): TableRow<ChangeRow> {
  let place: Address | null = null;
  const [text, detail, kind] = [element("bdi"), element("div", "date"), element("div")];
  const jump = button("choose", () => place && actions.goTo(place), element("span", "path", text));
  const lead = element("div", "lead", jump);
  for (const cell of [lead, detail]) cell.translate = false;
  return {
    cells: [lead, kind, detail],
    buttons: [jump],
    show(change) {
      place = change.place;
      setText(text, change.address);
      jump.title = inert(change.address);
      jump.ariaDisabled = place ? null : "true";
      kind.className = `problems ${TONES[change.kind]}`;
      setText(kind, change.title);
      setText(detail, change.detail);
      detail.title = inert(change.detail);
    },
  };
}

/** The “Compare with…” menu, and the table of differences that it leads to. */
export class ComparisonPanel {
  private readonly text = byId<HTMLInputElement>("address-filter");
  private readonly ignoreHost = byId<HTMLInputElement>("ignore-host");
  private readonly only = byId<HTMLSelectElement>("changes-only");
  private offered = "";
  private readonly table: VirtualTable<ChangeRow, null>;
  private readonly export: HTMLButtonElement;
  private other: Comparison | null = null;

  constructor(
    private readonly checker: Checker,
    actions: ComparisonActions,
  ) {
    this.table = new VirtualTable<ChangeRow, null>({
      root: byId("change-table"),
      columns: [
        { title: "addresses.address" },
        { title: "compare.change" },
        { title: "compare.before" },
      ],
      order: { sort: null, descending: false },
      startsDescending: () => false,
      createRow: () => changeRow(actions),
      onChange: () => checker.refresh(),
    });
    for (const kind of ["file", "folder"]) {
      const input = byId<HTMLInputElement>(`compare-${kind}-input`);
      onClick(`compare-${kind}`, () => input.click());
      input.addEventListener("change", () => {
        if (input.files?.length) void this.compareWith(fromPicker(input.files));
        input.value = "";
      });
    }
    this.text.addEventListener("input", () => this.table.reveal(0));
    this.ignoreHost.addEventListener("input", () => checker.invalidate());
    this.only.addEventListener("change", () => {
      this.table.reveal(0);
      checker.invalidate();
    });
    this.export = onClick("changes-export", () => actions.export(this.query));
    onClick("compare-stop", () => {
      void this.compareWith([]);
      this.text.focus();
    });
  }

  get view(): ChangesView | null {
    return this.other ? { ...this.query, window: this.table.window } : null;
  }

  /** An empty list of uploads ends the comparison. Returns whether files are now being compared. */
  compareWith(uploads: Handed[]): Promise<boolean> {
    return this.checker.during(async () => {
      const answer = await this.checker.compareWith(uploads);
      if (answer && "refused" in answer) {
        refuse(answer.refused);
        return false;
      }
      dismissNotices();
      this.begin(answer?.name ? { name: answer.name, uploads } : null);
      return this.other !== null;
    });
  }

  get comparison(): Comparison | null {
    return this.other;
  }

  /** Each site has its own comparison, which goes and comes back with it. */
  set comparison(other: Comparison | null) {
    if (other === this.other) return;
    this.begin(other);
    // The core holds the older files of the open site only, and has to read them again.
    void this.checker.during(async () => {
      const answer = await this.checker.compareWith(other?.uploads ?? []);
      if (other !== this.other) return;
      this.checker.invalidate();
      if (answer && !("refused" in answer)) return;
      if (answer) refuse(answer.refused);
      this.begin(null);
    });
  }

  show(changes: Changes | null): void {
    const { sentences = [], total = 0, count = 0, start = 0, rows = [] } = changes ?? {};
    const [headline = "", ...details] = sentences;
    setText(byId("compared-with"), t("compare.with", { name: this.other?.name ?? "" }));
    setText(byId("changes-headline"), headline);
    byId("changes-details").replaceChildren(...details.map((detail) => element("li", "", detail)));
    setText(byId("changes-count"), t("addresses.shown", { shown: count, count: total }));
    this.export.disabled = count === 0;
    this.offerChoices(changes?.choices ?? []);
    this.table.show(count, start, rows);
  }

  private offerChoices(choices: Changes["choices"]): void {
    const labels = choices.map(([kind, title, n]) => [`${title} (${formatNumber(n)})`, kind]);
    const options = [[t("compare.all"), ""], ...labels];
    const { value } = this.only;
    if (String(options) === this.offered) return;
    this.offered = String(options);
    this.only.replaceChildren(...options.map(([label, kind]) => new Option(label, kind)));
    if (choices.some(([kind]) => kind === value)) this.only.value = value;
    else if (value) this.checker.invalidate();
  }

  private begin(other: Comparison | null): void {
    this.other = other;
    this.ignoreHost.checked = false;
    this.text.value = "";
    byId("addresses").classList.toggle("comparing", other !== null);
    this.show(null);
    this.table.reveal(0);
    this.checker.invalidate();
  }

  private get query(): ChangesQuery {
    const only = (this.only.value || null) as ChangesQuery["only"];
    return { text: this.text.value, ignoreHost: this.ignoreHost.checked, only };
  }
}
