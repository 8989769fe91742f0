// The list of findings, by rule. One group at a time can be expanded, however long it is.

import { byId, KeyedViews, setText } from "../page/dom";
import { t } from "../page/language";
import type { Group, RowKey, Severity, View } from "../protocol";
import { FindingGroup, type GroupActions, PREVIEW_ROWS } from "./finding-group";
import type { Tabs } from "./tabs";
import { VirtualList } from "./virtual-list";

const SEVERITIES: Severity[] = ["error", "warning", "info"];

/** Whether a group's cards tell more than its full list: several causes, or one shared mistake. */
function isBestAsCards({ causes, rows }: Group): boolean {
  return causes > 1 || rows.some(({ examples }) => examples.length > 0);
}

/** The “Problems” tab: its filter, its groups, and which finding is marked. */
export class Findings {
  private readonly scroller = byId("findings");
  private readonly views: KeyedViews<string, FindingGroup>;
  private groups: Group[] = [];
  private expanded: { id: string; list: VirtualList } | null = null;
  /** Until the user has expanded or folded a group, an only group is expanded by itself. */
  private userHasChosen = false;
  /** The marked row, by its number. An edit clears it, as another finding may get that number. */
  current: RowKey | null = null;

  constructor(
    actions: GroupActions,
    private readonly tabs: Tabs,
    /** Called when other rows or other severities are wanted. */
    private readonly onViewChange: () => void,
  ) {
    const create = (id: string) =>
      new FindingGroup(
        id,
        actions,
        () => this.toggle(id),
        (index) => this.mark(id, index),
      );
    this.views = new KeyedViews(byId("groups"), create);
    byId("filters").addEventListener("change", () => {
      this.current = null;
      onViewChange();
    });
  }

  get severities(): Severity[] {
    return SEVERITIES.filter((severity) => byId<HTMLInputElement>(`show-${severity}`).checked);
  }

  /** Whether the list leaves out the files that are not in the editor. */
  get alone(): boolean {
    return byId<HTMLInputElement>("alone").checked;
  }

  get view(): Pick<View, "alone" | "windows" | "defaultRows"> {
    const windows = this.expanded ? { [this.expanded.id]: this.expanded.list.window } : {};
    return { alone: this.alone, windows, defaultRows: PREVIEW_ROWS };
  }

  /** Starts afresh, because other files have been opened. */
  reset({ several }: { several: boolean }): void {
    byId("alone-choice").hidden = !several;
    this.expand(null);
    this.userHasChosen = false;
    this.current = null;
    this.scroller.scrollTop = 0;
  }

  show(all: Group[]): void {
    const { severities } = this;
    const hadFocus = this.scroller.contains(document.activeElement);
    this.groups = all.filter(({ severity }) => severities.includes(severity));
    this.draw();
    const [first] = this.groups;
    const isOnly = this.groups.length === 1 && !this.userHasChosen;
    const isLong = first && first.count > PREVIEW_ROWS && !isBestAsCards(first);
    const unasked = isOnly && isLong ? first.id : undefined;
    const kept = this.groups.find(({ id, count }) => id === this.expanded?.id && count > 1);
    const wanted = kept?.id ?? unasked;
    if (wanted !== this.expanded?.id) {
      this.expand(wanted ?? null);
      this.onViewChange();
    }

    const hidden = all.reduce(
      (sum, group) => sum + (this.groups.includes(group) ? 0 : group.count),
      0,
    );
    byId("filtered").toggleAttribute("hidden", hidden === 0);
    setText(byId("filtered"), t("findings.filtered", { count: hidden }));
    // A fix removes or hides the button that had the focus, so the list takes it.
    if (hadFocus && document.activeElement?.matches("body, [hidden], [hidden] *")) {
      this.scroller.focus({ preventScroll: true });
    }
  }

  /** Marks a finding and brings it into view. */
  reveal({ group: id, index }: RowKey): void {
    this.tabs.choose("findings");
    if (!this.views.get(id)?.rows.get(index) && this.expanded?.id !== id) {
      this.userHasChosen = true;
      this.expand(id);
      this.onViewChange();
    }
    this.mark(id, index);
    if (this.expanded?.id === id) this.expanded.list.reveal(index);
    else this.scrollTo(this.views.get(id)?.rows.get(index)?.root);
  }

  private mark(id: string, index: number): void {
    this.current = { group: id, index };
    this.draw();
  }

  private draw(): void {
    this.views.show(
      this.groups,
      ({ id }) => id,
      (view, group) => {
        const expanded = this.expanded?.id === group.id ? this.expanded : null;
        view.show(
          group,
          expanded !== null,
          this.current?.group === group.id ? this.current.index : null,
        );
        expanded?.list.update(group.count, group.rows[0]?.index ?? 0);
      },
    );
  }

  private toggle(id: string): void {
    this.userHasChosen = true;
    this.expand(this.expanded?.id === id ? null : id);
    this.draw();
    this.scrollTo(this.views.get(id)?.root);
    this.onViewChange();
  }

  private expand(id: string | null): void {
    this.expanded?.list.dispose();
    this.expanded = null;
    const view = id !== null && this.views.get(id);
    if (!view) return;
    const list = new VirtualList(this.scroller, view.track, view.list, this.onViewChange);
    this.expanded = { id, list };
  }

  /** Scrolls the list to a row. Unlike scrollIntoView, it leaves the page itself where it is. */
  private scrollTo(target: HTMLElement | undefined): void {
    if (!target) return;
    const screen = this.scroller.getBoundingClientRect();
    const { top, bottom } = target.getBoundingClientRect();
    const wanted = screen.top + screen.height / 4;
    if (top < wanted || bottom > screen.bottom) this.scroller.scrollTop += top - wanted;
  }
}
