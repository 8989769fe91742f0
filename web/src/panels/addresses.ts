// Every entry of the open files: to filter, sort, go to, export and remove.

import { button, byId, element, inert, onClick, setText } from "../page/dom";
import { t } from "../page/language";
import type { Address, Addresses, AddressQuery, AddressView, State } from "../protocol";
import { problemsInWords } from "./counts";
import { type TableRow, VirtualTable } from "./virtual-table";

export interface AddressActions {
  /** A file's name, or "" while only one file is open. */
  nameOf(file: number | null): string;
  goTo(place: Address): void;
  export(query: AddressQuery): void;
  remove(query: AddressQuery, count: number): void;
}

function addressRow(
  actions: AddressActions,
  titleOf: (state: State | null) => string,
): TableRow<Address> {
  let shown: Address | undefined;
  const [text, name] = [element("bdi"), element("bdi")];
  const jump = button("choose", () => shown && actions.goTo(shown), element("span", "path", text));
  const [date, problems] = [element("div", "date"), element("div", "problems")];
  const [lead, file] = [element("div", "lead", jump), element("div", "file path", name)];
  const state = element("div", "state");
  for (const cell of [lead, file, date]) cell.translate = false;
  return {
    cells: [lead, file, date, problems, state],
    buttons: [jump],
    show(entry) {
      shown = entry;
      setText(text, entry.address);
      jump.title = inert(entry.address);
      setText(name, actions.nameOf(entry.file));
      setText(date, entry.date);
      const tone = entry.errors > 0 ? "error" : entry.warnings > 0 ? "warning" : "";
      problems.className = `problems ${tone}`;
      setText(problems, tone && problemsInWords(entry));
      state.title = titleOf(entry.state);
      setText(state, state.title);
    },
  };
}

/** The “Addresses” tab: its filter, its table and the buttons that act on what is shown. */
export class AddressPanel {
  private readonly text = byId<HTMLInputElement>("address-filter");
  private readonly onlyProblems = byId<HTMLInputElement>("only-problems");
  private readonly state = byId<HTMLSelectElement>("address-state");
  private titles = new Map<State | null, string>();
  private readonly table: VirtualTable<Address, AddressQuery["sort"]>;
  private readonly export: HTMLButtonElement;
  private readonly remove: HTMLButtonElement;
  private count = 0;

  constructor(
    actions: AddressActions,
    /**
     * Called when other rows are needed. `chosen` says that the filter changed, and so the count.
     */
    onChange: (change: { chosen: boolean }) => void,
  ) {
    this.table = new VirtualTable<Address, AddressQuery["sort"]>({
      root: byId("address-table"),
      columns: [
        { title: "addresses.address", sort: "address" },
        { title: "files.name", sort: "file" },
        { title: "addresses.date", sort: "date" },
        { title: "facts.problems", sort: "problems" },
        { title: "addresses.state", sort: "state" },
      ],
      order: { sort: "file", descending: false },
      startsDescending: (sort) => sort !== "address" && sort !== "file",
      createRow: () => addressRow(actions, (state) => this.titles.get(state) ?? ""),
      onChange: () => onChange({ chosen: false }),
    });
    for (const field of [this.text, this.onlyProblems, this.state]) {
      field.addEventListener("input", () => {
        this.table.reveal(0);
        onChange({ chosen: true });
      });
    }
    this.export = onClick("addresses-export", () => actions.export(this.query));
    this.remove = onClick("addresses-remove", () => {
      actions.remove(this.query, this.count);
      // The button is about to be hidden, and the focus would be lost with it.
      this.text.focus();
    });
  }

  get view(): AddressView {
    return { query: this.query, window: this.table.window };
  }

  show(addresses: Addresses | null): void {
    const { total = 0, count = 0, start = 0, rows = [], states = [] } = addresses ?? {};
    this.offerStates(states);
    this.table.show(count, start, rows);
    const summary = t("addresses.shown", { shown: count, count: total });
    setText(byId("addresses-count"), addresses ? summary : "");
    this.export.disabled = count === 0;
    this.count = count;
    this.remove.hidden = count === 0 || count === total;
    setText(this.remove, t("fix.group-removal-entry", { count }));
  }

  /** Offers the states as a filter. Hidden choices are kept, so that Undo can bring one back. */
  private offerStates(states: Addresses["states"]): void {
    this.state.toggleAttribute("hidden", states.length === 0);
    byId("address-table").classList.toggle("with-states", states.length > 0);
    if (states.every(([state, title]) => this.titles.get(state) === title)) return;
    this.titles = new Map(states);
    const { value } = this.state;
    const options = states.map(([state, title]) => new Option(title, state));
    this.state.replaceChildren(new Option(t("addresses.all-states"), ""), ...options);
    this.state.value = value;
  }

  private get query(): AddressQuery {
    return {
      text: this.text.value,
      onlyProblems: this.onlyProblems.checked,
      state: (this.state.value || null) as State | null,
      ...this.table.order,
    };
  }
}
