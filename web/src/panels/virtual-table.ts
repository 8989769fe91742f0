// A sortable table of any length, of which only the rows near the screen exist.
// It is one stop for the Tab key; the arrow keys lead from row to row.

import { button, element, KeyedViews } from "../page/dom";
import { t } from "../page/language";
import { type RowWindow, VirtualList } from "./virtual-list";

export interface Column<Sort> {
  /** The catalogue key of its heading. */
  title: string;
  sort?: Sort;
}

export interface Order<Sort> {
  sort: Sort;
  descending: boolean;
}

export interface TableRow<Item> {
  cells: HTMLElement[];
  /** The row's buttons. The first takes the focus when a key leads to the row. */
  buttons: HTMLElement[];
  show(item: Item, root: HTMLElement): void;
}

interface Setup<Item, Sort> {
  /** An empty element with the role `table`. */
  root: HTMLElement;
  columns: Column<Sort>[];
  order: Order<Sort>;
  /** Whether the first click on a column sorts it downwards. */
  startsDescending(sort: Sort): boolean;
  createRow(): TableRow<Item>;
  /** Called when other rows or another order are wanted. */
  onChange(): void;
}

function withRole(role: string, made: HTMLElement): HTMLElement {
  made.role = role;
  return made;
}

/** A table that draws the rows it is given, and tells its owner which rows it needs next. */
export class VirtualTable<Item, Sort> {
  order: Order<Sort>;
  private readonly headings: HTMLElement[];
  private readonly scroller: HTMLElement;
  private readonly list: VirtualList;
  private readonly rows: KeyedViews<number, TableRow<Item> & { root: HTMLElement }>;
  private count = 0;
  /** The row that the Tab key leads to, and whether it is to get the focus once it exists. */
  private stop = { index: 0, isDue: false };

  constructor(private readonly setup: Setup<Item, Sort>) {
    this.order = setup.order;
    this.headings = setup.columns.map(({ title, sort }) => {
      const label = sort === undefined ? element("span") : button("", () => this.sortBy(sort));
      label.dataset.text = title;
      label.textContent = t(title);
      return withRole("columnheader", element("div", "", label));
    });
    const head = withRole("row", element("div", "table-head", ...this.headings));
    head.ariaRowIndex = "1";
    const body = element("div", "rows");
    const track = element("div", "", body);
    this.scroller = withRole("rowgroup", element("div", "table-body", track));
    setup.root.append(head, this.scroller);
    this.list = new VirtualList(this.scroller, track, body, setup.onChange);
    this.rows = new KeyedViews(body, (index) => this.createRow(index));
    this.scroller.addEventListener("keydown", (event) => this.move(event));
    this.showOrder();
  }

  get window(): RowWindow {
    return this.list.window;
  }

  /** There are `count` rows, and `items` begin at the one numbered `start`. */
  show(count: number, start: number, items: Item[]): void {
    this.count = count;
    this.setup.root.ariaRowCount = String(count + 1);
    const { index, isDue } = this.stop;
    const stop = index >= start && index < start + items.length ? index : start;
    this.rows.show(
      [...items.entries()],
      ([offset]) => start + offset,
      (row, [offset, item]) => {
        row.show(item, row.root);
        const tabIndex = start + offset === stop ? 0 : -1;
        for (const control of row.buttons) {
          if (control.tabIndex !== tabIndex) control.tabIndex = tabIndex;
        }
      },
    );
    this.list.update(count, start);
    if (isDue) this.focusStop();
  }

  /** Scrolls to a row, unless it is on the screen. */
  reveal(index: number): void {
    this.stop.index = index;
    const screen = this.scroller.getBoundingClientRect();
    const row = this.rows.get(index)?.root.getBoundingClientRect();
    if (!row || row.top < screen.top || row.bottom > screen.bottom) this.list.reveal(index);
  }

  private createRow(index: number) {
    const row = this.setup.createRow();
    const cells = row.cells.map((cell) => withRole("cell", cell));
    const root = withRole("row", element("div", "table-row", ...cells));
    root.ariaRowIndex = String(index + 2);
    root.addEventListener("focusin", () => {
      this.stop.index = index;
    });
    // The whole row does what its first button does.
    root.addEventListener("click", ({ target }) => {
      if (!(target as Element).closest("button")) row.buttons[0]?.click();
    });
    return Object.assign(row, { root });
  }

  private move(event: KeyboardEvent): void {
    const { count } = this;
    const steps = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: 10,
      PageUp: -10,
      End: count,
      Home: -count,
    };
    const step = steps[event.key as keyof typeof steps];
    if (step === undefined) return;
    event.preventDefault();
    this.stop.isDue = true;
    this.reveal(Math.max(0, Math.min(this.stop.index + step, count - 1)));
    if (this.stop.isDue) this.focusStop();
  }

  private focusStop(): void {
    const target = this.rows.get(this.stop.index)?.buttons[0];
    if (!target) return;
    this.stop.isDue = false;
    target.focus({ preventScroll: true });
  }

  private sortBy(sort: Sort): void {
    const again = sort === this.order.sort;
    const descending = again ? !this.order.descending : this.setup.startsDescending(sort);
    this.order = { sort, descending };
    this.showOrder();
    this.reveal(0);
    this.setup.onChange();
  }

  private showOrder(): void {
    const { sort, descending } = this.order;
    const direction = descending ? "descending" : "ascending";
    this.headings.forEach((heading, index) => {
      heading.ariaSort = this.setup.columns[index]?.sort === sort ? direction : null;
    });
  }
}
