// The open files at a glance: their limits, dates, folders and languages as bars.

import { byId, element } from "../page/dom";
import { formatNumber, formatSize, language, t } from "../page/language";
import type { Bars, FileSummary, Overview } from "../protocol";

function bar(label: string, value: string, share: number): HTMLElement {
  const fill = element("span", share > 1 ? "over" : "");
  fill.style.width = `${Math.min(share, 1) * 100}%`;
  const name = element("bdi", "", label);
  return element("li", "", name, element("span", "gauge", fill), element("b", "", value));
}

function section(title: string, chart: HTMLElement | null, leftOut = 0): HTMLElement {
  const body = chart ?? element("p", "hint", t("overview.empty"));
  const made = element("section", "aside stack", element("h3", "", title), body);
  if (leftOut > 0) made.append(element("p", "hint", t("overview.more", { count: leftOut })));
  return made;
}

function largest(counted: Bars): number {
  return counted.reduce((most, [, count]) => Math.max(most, count), 0);
}

function limitBar(label: string, used: number, limit: number, format: (value: number) => string) {
  return bar(
    label,
    t("overview.share", { used: format(used), limit: format(limit) }),
    used / limit,
  );
}

function barChart(counted: Bars): HTMLElement | null {
  const most = largest(counted);
  const bars = counted.map(([label, count]) => bar(label, formatNumber(count), count / most));
  return bars.length > 0 ? element("ul", "chart", ...bars) : null;
}

/** A row of twelve columns for each year that occurs, so that stray dates cost one row each. */
function calendar(months: Bars): HTMLElement | null {
  if (months.length === 0) return null;
  const most = largest(months);
  const name = (month: number, style: "narrow" | "long") =>
    new Date(2000, month).toLocaleDateString(language(), { month: style });
  const names = Array.from({ length: 12 }, (_, month) => name(month, "long"));
  const years = new Map<string, number[]>();
  for (const [label, count] of months) {
    const year = label.slice(0, 4);
    const counts = years.get(year) ?? names.map(() => 0);
    years.set(year, counts.with(Number(label.slice(5)) - 1, count));
  }

  const heads = names.map((long, month) => {
    const letter = element("span", "", name(month, "narrow"));
    letter.ariaHidden = "true";
    return element("th", "", letter, element("span", "unseen", long));
  });
  const rows = [...years].map(([year, counts]) => {
    const cells = counts.map((count, month) => {
      const column = element("span", count > 0 ? "column" : "");
      column.style.height = `${(count / most) * 100}%`;
      const cell = element("td", "month", column, element("span", "unseen", formatNumber(count)));
      cell.title = `${names[month]} ${year}: ${formatNumber(count)}`;
      return cell;
    });
    const total = formatNumber(counts.reduce((sum, count) => sum + count));
    return element("tr", "", element("th", "", year), ...cells, element("td", "", total));
  });
  const head = element("tr", "", element("td"), ...heads, element("th", "", t("facts.entries")));
  return element("table", "calendar", element("thead", "", head), element("tbody", "", ...rows));
}

function languageSection({ languages, moreLanguages, withoutLanguage }: Overview): HTMLElement {
  const title = t("overview.languages");
  const hint = element(
    "p",
    "hint",
    withoutLanguage > 0
      ? t("overview.without-language", { count: withoutLanguage })
      : t("overview.no-hreflang"),
  );
  const chart = barChart(languages);
  const made = section(title, chart ?? hint, moreLanguages);
  if (chart && withoutLanguage > 0) made.append(hint);
  return made;
}

export function showOverview(files: FileSummary[], overview: Overview): void {
  const most = (figure: "entries" | "bytes") =>
    files.reduce((most, file) => Math.max(most, file[figure]), 0);
  const limits = [
    limitBar(t("facts.entries"), most("entries"), overview.entryLimit, formatNumber),
    limitBar(t("facts.size"), most("bytes"), overview.byteLimit, formatSize),
  ];
  byId("overview").replaceChildren(
    section(
      t(files.length > 1 ? "overview.limits-of-many" : "overview.limits"),
      element("ul", "chart", ...limits),
    ),
    section(t("overview.months"), calendar(overview.months)),
    section(t("overview.folders"), barChart(overview.folders), overview.moreFolders),
    languageSection(overview),
  );
}
