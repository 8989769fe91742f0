// "Where is my sitemap?": from a site's address to links that the user can save the file from.

import { byId, element, KeyedViews, onClick } from "../page/dom";
import { linkTo, webAddress } from "../page/links";
import type { FileSummary, Leads } from "../protocol";

const USUAL_PLACES = ["robots.txt", "sitemap.xml", "sitemap_index.xml", "wp-sitemap.xml"];
const SITEMAP_PATH = /sitemap|\.(xml|gz|txt)\b/i;

/**
 * The site that the user has typed. It may lack its scheme, or have a prefix from Search Console or
 * a browser.
 */
function siteOf(typed: string): URL | null {
  const text = typed.trim().replace(/^(sitemap: *|view-source:|sc-domain:)/i, "");
  const hasScheme = /^[a-z][a-z\d+-]*:(?!\d)/i.test(text);
  const site = webAddress(hasScheme ? text : `https://${text}`);
  return site && /^localhost$|\.[^.]|:/.test(site.hostname) ? site : null;
}

function placesOn(site: URL): string[] {
  const usual = USUAL_PLACES.map((name) => `${site.origin}/${name}`);
  if (SITEMAP_PATH.test(site.pathname + site.search)) return [site.href, ...usual];
  // A site may live in a folder of its host.
  const folder = /^\/[^/.]+(?=\/|$)/.exec(site.pathname)?.[0];
  return folder ? [...usual, `${site.origin}${folder}/sitemap.xml`] : usual;
}

function listOfLinks(id: string, shown: "address" | "path") {
  return new KeyedViews(byId(id), (address: string) => ({
    root: element("li", "", linkTo(address, shown)),
  }));
}

/** The guide over the editor that lists the likely places of a site's sitemap. */
export class Where {
  private readonly root = byId("where");
  private readonly toggle = onClick("where-open", () => (this.isOpen ? this.close() : this.ask()));
  private readonly site = byId<HTMLInputElement>("where-site");
  private readonly usual = listOfLinks("where-usual-links", "path");
  private readonly named = listOfLinks("where-named-links", "address");
  private leads: Leads = { isSitemap: true, pasted: null, address: "", named: [] };
  private file: number | null = null;

  constructor(private readonly onSite: () => void) {
    onClick("where-close", () => this.close());
    this.root.addEventListener("keydown", ({ key }) => key === "Escape" && this.close());
    this.site.addEventListener("input", () => {
      this.draw();
      this.onSite();
    });
    this.setOpen(false);
    this.draw();
  }

  /** Opens for an address or a robots.txt in place of a sitemap, and closes once one has come. */
  show({ file, kind }: FileSummary, leads: Leads): void {
    const isNew = file !== this.file || leads.pasted !== this.leads.pasted;
    if (leads.address && (isNew || leads.address !== this.leads.address)) {
      this.site.value = leads.address;
      this.onSite();
    }
    if (isNew && leads.pasted && leads.pasted !== "message") this.setOpen(true);
    else if (isNew && this.file !== null && kind !== "unknown") this.setOpen(false);
    this.file = file;
    this.leads = leads;
    this.draw();
  }

  /** Clears the typed address, unless the guide is in use and it is thus that of the next site. */
  reset(): void {
    if (!this.isOpen) this.site.value = "";
  }

  /** The likeliest address of the typed site's sitemap, or "". */
  get sitemap(): string {
    const site = siteOf(this.site.value);
    return (site && placesOn(site).find((place) => !place.endsWith("/robots.txt"))) ?? "";
  }

  get isOpen(): boolean {
    return !this.root.hidden;
  }

  private ask(): void {
    this.setOpen(true);
    this.site.focus();
  }

  private close(): void {
    this.setOpen(false);
  }

  private setOpen(open: boolean): void {
    if (!open && this.root.contains(document.activeElement)) this.toggle.focus();
    this.root.hidden = !open;
    this.toggle.ariaExpanded = String(open);
  }

  private draw(): void {
    const site = siteOf(this.site.value);
    const { named } = this.leads;
    this.usual.show([...new Set(site ? placesOn(site) : [])], (address) => address);
    this.named.show(named, (address) => address);
    byId("where-usual").toggleAttribute("hidden", !site);
    byId("where-named").toggleAttribute("hidden", named.length === 0);
    byId("where-no-site").toggleAttribute("hidden", site !== null || named.length > 0);
  }
}
