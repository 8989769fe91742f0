// The open files beside an older release or a list. It takes the place of the table of addresses.

import type { Checker } from "../checker";
import { copy } from "../files/saving";
import type { Comparison } from "../files/site";
import { fromPicker } from "../files/uploads";
import { button, byId, element, inert, onClick, setText } from "../page/dom";
import { formatNumber, t } from "../page/language";
import { dismissNotices, refuse } from "../page/notices";
import type {
  Address,
  ChangeRow,
  Changes,
  ChangesExport,
  ChangesQuery,
  ChangesSummary,
  ChangesView,
} from "../protocol";
import type { Handed } from "../runtime/messages";
import { forThisSystem } from "./recording";
import { type TableRow, VirtualTable } from "./virtual-table";

interface ComparisonActions {
  goTo(place: Address): void;
  export(query: ChangesQuery, format: ChangesExport["format"]): void;
}

const TONES = {
  removed: "error",
  added: "pass",
  moved: "warning",
  changed: "info",
  lost: "error",
  redirected: "pass",
  unknown: "warning",
  temporary: "warning",
  gone: "info",
  unchanged: "info",
};

function changeRow(actions: ComparisonActions): TableRow<ChangeRow> {
  let place: Address | null = null;
  const [text, detail] = [element("bdi"), element("div", "reason")];
  const [kind, status] = [element("span"), element("span", "status")];
  const jump = button("choose", () => place && actions.goTo(place), element("span", "path", text));
  const lead = element("div", "lead", jump);
  for (const cell of [lead, detail]) cell.translate = false;
  return {
    cells: [lead, element("div", "fate", kind, " ", status), detail],
    buttons: [jump],
    show(change) {
      place = change.place;
      setText(text, change.address);
      jump.title = inert(change.address);
      jump.ariaDisabled = place ? null : "true";
      kind.className = `problems ${TONES[change.kind]}`;
      setText(kind, change.title);
      setText(status, change.status);
      setText(detail, change.detail);
    },
  };
}

/** The “Compare with…” menu, and the table of differences that it leads to. */
export class ComparisonPanel {
  private readonly text = byId<HTMLInputElement>("address-filter");
  private readonly ignoreHost = byId<HTMLInputElement>("ignore-host");
  private readonly ignore = byId<HTMLInputElement>("ignore-paths");
  private readonly only = byId<HTMLSelectElement>("changes-only");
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
    for (const option of [this.ignoreHost, this.ignore]) {
      option.addEventListener("input", () => checker.invalidate());
    }
    this.only.addEventListener("change", () => {
      this.table.reveal(0);
      checker.invalidate();
    });
    this.export = onClick("changes-export", () => actions.export(this.query, "csv"));
    onClick("redirects-save", () => actions.export(this.query, "redirects"));
    onClick("unknown-save", () => actions.export(this.query, "unknown"));
    onClick("unknown-copy", () => copy(byId("unknown-command").textContent));
    onClick("unknown-add", () => byId("add-input").click());
    onClick("compare-stop", () => {
      void this.compareWith([]);
      this.text.focus();
    });
  }

  get view(): ChangesView | null {
    return this.other ? { ...this.query, window: this.table.window } : null;
  }

  /** Compares with uploads, or ends the comparison if there are none. Says whether one is open. */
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
    const { summary, total = 0, count = 0, start = 0, rows = [] } = changes ?? {};
    this.showSummary(summary ?? {});
    setText(byId("changes-count"), t("addresses.shown", { shown: count, count: total }));
    this.export.disabled = count === 0;
    this.table.show(count, start, rows);
  }

  /** The older files came first, and a placeholder says nothing of what became of them. */
  showWaiting(): void {
    this.show(null);
    setText(byId("changes-headline"), t("compare.waiting"));
  }

  private showSummary(summary: Partial<ChangesSummary>): void {
    const { headline = "", details = [], choices = [], proposed = null } = summary;
    const { recordCommand = "" } = summary;
    setText(byId("changes-headline"), headline);
    setText(byId("compared-with"), t("compare.with", { name: this.other?.name ?? "" }));
    byId("changes-details").replaceChildren(...details.map((detail) => element("li", "", detail)));
    byId("changes-redirects").hidden = proposed === null;
    setText(
      byId("redirects-hint"),
      proposed ? t("compare.proposed", { count: proposed }) : t("compare.none-proposed"),
    );
    byId("changes-record").hidden = recordCommand === "";
    setText(byId("unknown-command"), forThisSystem(recordCommand));
    this.ignore.placeholder = t("compare.ignore");
    this.offerChoices(choices);
  }

  private offerChoices(choices: ChangesSummary["choices"]): void {
    const labels = choices.map(([kind, title, n]) => [`${title} (${formatNumber(n)})`, kind]);
    const options = [[t("compare.all"), ""], ...labels];
    const { value } = this.only;
    const offered = [...this.only.options].map((option) => [option.text, option.value]);
    if (String(options) === String(offered)) return;
    this.only.replaceChildren(...options.map(([label, kind]) => new Option(label, kind)));
    if (choices.some(([kind]) => kind === value)) this.only.value = value;
    else if (value) this.checker.invalidate();
  }

  private begin(other: Comparison | null): void {
    this.other = other;
    this.ignoreHost.checked = false;
    this.ignore.value = "";
    this.text.value = "";
    byId("addresses").classList.toggle("comparing", other !== null);
    this.show(null);
    this.table.reveal(0);
    this.checker.invalidate();
  }

  private get query(): ChangesQuery {
    const only = (this.only.value || null) as ChangesQuery["only"];
    const [text, ignore] = [this.text.value, this.ignore.value];
    return { text, ignoreHost: this.ignoreHost.checked, ignore, only };
  }
}
