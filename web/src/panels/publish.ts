// What follows a pass: the steps to publish, and what the verdict leaves out.

import { copy } from "../files/saving";
import { byId, element, KeyedViews, onClick, setText } from "../page/dom";
import { t } from "../page/language";
import type { FileSummary, Results } from "../protocol";

/**
 * The address for a ping. The endpoint may be bare (`/ping`) or end in a parameter (`/ping?url=`).
 */
function pingAddress(endpoint: string, sitemap: string): string | null {
  if (!/^https?:\/\/[^\s/?#]+[^\s#]*$/i.test(endpoint)) return null;
  const separator = /[?&]$/.test(endpoint) ? "" : endpoint.includes("?") ? "&" : "?";
  const parameter = endpoint.endsWith("=") ? "" : `${separator}sitemap=`;
  return endpoint + parameter + encodeURIComponent(sitemap);
}

/** The “Ready to publish” and “Not checked” cards under the findings. */
export class Publish {
  private readonly endpoint = byId<HTMLInputElement>("ping-endpoint");
  private readonly notChecked = new KeyedViews(byId("not-checked-list"), (sentence: string) => ({
    root: element("li", "", sentence),
  }));
  private address = "";

  constructor() {
    onClick("publish-copy", () => copy(this.robotsLine));
    onClick("ping-copy", () => copy(this.ping ?? ""));
    this.endpoint.addEventListener("input", () => this.showPing());
  }

  hide(): void {
    byId("publish").hidden = true;
    byId("blocked").hidden = true;
    byId("not-checked").hidden = true;
  }

  show(file: FileSummary, results: Results, hasPages: boolean): void {
    const { isReady, publication, notChecked } = results;
    const { address = "", basis = "given", blocked = null, isServed = false } = publication ?? {};
    byId("publish").toggleAttribute("hidden", !isReady || file.kind === "robots");
    byId("publish-robots").toggleAttribute("hidden", Boolean(publication?.isInRobots));
    byId("blocked").toggleAttribute("hidden", blocked === null);
    setText(byId("blocked-reason"), blocked ? t("publish.blocked", { address: blocked }) : "");
    // Search engines are told of an index, not of each file in it.
    if (byId("publish").dataset.basis !== basis) byId("publish").dataset.basis = basis;
    setText(byId("publish-title"), t(isServed ? "publish.title-served" : "publish.title"));
    setText(byId("publish-upload"), isServed ? t("publish.served") : t(`publish.upload-${basis}`));
    byId("give-folder").toggleAttribute("hidden", hasPages || file.kind === "unknown");
    const isValidSitemap = file.valid && file.kind !== "robots";
    byId("could-not-fetch").toggleAttribute("hidden", !isValidSitemap);
    const hasAdvice = notChecked.length > 0 || isValidSitemap || results.recording !== null;
    byId("not-checked").toggleAttribute("hidden", !hasAdvice);
    this.notChecked.show([...new Set(notChecked)], (sentence) => sentence);
    this.address = address;
    setText(byId("publish-address"), this.address);
    setText(byId("publish-line"), this.robotsLine);
    this.showPing();
  }

  private get robotsLine(): string {
    return `Sitemap: ${this.address}`;
  }

  private get ping(): string | null {
    return pingAddress(this.endpoint.value.trim(), this.address);
  }

  private showPing(): void {
    byId("ping-result").toggleAttribute("hidden", !this.ping);
    setText(byId("ping-address"), this.ping ?? "");
  }
}
