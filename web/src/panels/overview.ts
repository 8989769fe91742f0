// The file at a glance: its limits, dates, folders and languages as bars.

import { byId, element } from "../page/dom";
import { formatNumber, formatSize, language, t } from "../page/language";
import type { FileSummary, Overview, Tally } from "../protocol";

function bar(label: string, value: string, share: number): HTMLElement {
  const fill = element("span", share > 1 ? "over" : "");
  fill.style.width = `${Math.min(share, 1) * 100}%`;
  const name = element("bdi", "", label);
  return element("li", "", name, element("span", "gauge", fill), element("b", "", value));
}

function chart(title: string, bars: HTMLElement[]): HTMLElement {
  const body =
    bars.length > 0 ? element("ul", "chart", ...bars) : element("p", "hint", t("overview.empty"));
  return element("section", "aside stack", element("h3", "", title), body);
}

function tallyChart(title: string, tally: Tally): HTMLElement {
  const largest = tally.reduce((most, [, count]) => Math.max(most, count), 0);
  return chart(
    title,
    tally.map(([label, count]) => bar(label, formatNumber(count), count / largest)),
  );
}

function limitBar(label: string, used: number, limit: number, format: (value: number) => string) {
  return bar(
    label,
    t("overview.share", { used: format(used), limit: format(limit) }),
    used / limit,
  );
}

function namedMonths(months: Tally): Tally {
  const names = new Intl.DateTimeFormat(language(), {
    year: "numeric",
    month: "short",
    timeZone: "UTC",
  });
  return months.map(([month, count]) => [names.format(new Date(month)), count]);
}

export function showOverview(file: FileSummary, overview: Overview): void {
  byId("overview").replaceChildren(
    chart(t("overview.limits"), [
      limitBar(t("facts.entries"), file.entries, overview.entryLimit, formatNumber),
      limitBar(t("facts.size"), file.bytes, overview.byteLimit, formatSize),
    ]),
    tallyChart(t("overview.months"), namedMonths(overview.months)),
    tallyChart(t("overview.folders"), overview.folders),
    tallyChart(t("overview.languages"), overview.languages),
  );
}
