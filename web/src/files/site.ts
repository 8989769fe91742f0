// What is open in the page, as one value. Opening makes a new one, and Undo brings back the last.

import type { HostName } from "../protocol";
import type { Handed } from "../runtime/messages";
import { hostOfAddress, hostOfSitemap } from "./hosts";
import type { OpenFile } from "./open-file";

/** A host's rules or a recording that came without a sitemap, as the core has read it. */
export interface Extra {
  name: string;
  build: string;
}

/** What the “Options” panel holds. */
export interface Settings {
  url: string;
  crossSubmitted: boolean;
  /** Rules that were pasted. A robots.txt that came as a file is among the open files. */
  robots: string;
  host: HostName | null;
  extras: Extra[];
}

/** The older release, or the lists, that the open files are compared with. */
export interface Comparison {
  name: string;
  uploads: Handed[];
}

/** What the user has given for a sitemap, besides the files. */
interface Given extends Settings {
  comparison: Comparison | null;
  /** The addresses to look up. */
  lookUp: string;
}

/** The value of each filter, by the id of its field. One that is left out hides nothing. */
export type Filters = Record<string, string | boolean>;

/** The part of a site that the panels hold, since the user changes it in their fields. */
export interface Choices extends Given {
  filters: Filters;
}

/** The sitemap that the options were given for, and what else belongs to it. */
interface Owner {
  host: string | null;
  given: Given;
  robotsFiles: OpenFile[];
}

/** The part of a site that the workspace holds. */
export interface Contents {
  /** Identifies the site. It stays the same through all changes, until another site is opened. */
  id: symbol;
  /** The open files, each with the build of its folder. */
  files: OpenFile[];
  /** The file in the editor. */
  active: OpenFile;
  /** Set when the last sitemap is emptied or closed, so that its options reach no other site. */
  formerOwner: Owner | null;
}

export type Site = Contents & Choices;

const NOTHING_GIVEN: Given = {
  url: "",
  crossSubmitted: false,
  robots: "",
  host: null,
  extras: [],
  comparison: null,
  lookUp: "",
};

export function contentsOf(files: OpenFile[]): Contents {
  const [active] = files;
  if (!active) throw new Error("A site needs a file for the editor");
  return { id: Symbol("site"), files, active, formerOwner: null };
}

export function hasOptions({ url, crossSubmitted, robots, host, extras }: Settings): boolean {
  return url !== "" || crossSubmitted || robots !== "" || host !== null || extras.length > 0;
}

/** Whether the user has given a sitemap, or a folder that is to get one. */
export function hasSitemap({ files }: Contents): boolean {
  return files.some((file) => !file.isRobots && (!file.isPlaceholder || file.bare));
}

/** The sitemap that the options belong to, or null while there have been only placeholders. */
export function ownerOf(site: Site): Owner | null {
  if (!hasSitemap(site)) return site.formerOwner;
  const { url, crossSubmitted, robots, host, extras, comparison, lookUp, files, active } = site;
  const sitemap = [active, ...files].find((file) => !file.isRobots && !file.isPlaceholder);
  const folder = files.find((file) => file.bare)?.bare;
  return {
    host: sitemap ? hostOfSitemap(sitemap.text) : hostOfAddress(folder?.address || url),
    given: { url, crossSubmitted, robots, host, extras, comparison, lookUp },
    robotsFiles: files.filter(({ isRobots }) => isRobots),
  };
}

/** Whether a paste, whose addresses are on this host, is a new version of the site's sitemap. */
export function isSameSite(site: Site, host: string | null): boolean {
  const owner = ownerOf(site);
  if (!owner) return false;
  // This folder's pages must not judge another site's sitemap, so the host has to be certain.
  if (site.files.some((file) => file.bare)) return host !== null && host === owner.host;
  return host === null || owner.host === null || host === owner.host;
}

/** Whether the site stays open under a paste that is no sitemap, for the right one to follow. */
export function outlastsWrongPaste(site: Site): boolean {
  const owner = ownerOf(site);
  return owner !== null && isSameSite(site, owner.host);
}

/** The site that these files start. It keeps only what was given beside a placeholder. */
export function nextSite(site: Site, files: OpenFile[]): Site {
  const owner = ownerOf(site);
  const waiting = (Object.keys(NOTHING_GIVEN) as (keyof Given)[])
    .filter((name) => site[name] !== owner?.given[name])
    .map((name) => [name, site[name]]);
  const keepsRobots = !files.some(
    (file) => file.isRobots || file.isBlank || file.isUntouchedExample,
  );
  const robotsFiles = site.files.filter(
    (file) => keepsRobots && file.isRobots && !owner?.robotsFiles.includes(file),
  );
  return {
    ...NOTHING_GIVEN,
    ...Object.fromEntries(waiting),
    ...boxGivingWayTo(files),
    ...contentsOf([...files, ...robotsFiles]),
    filters: {},
  };
}

/** Empties the box of pasted rules if a file is a robots.txt, since the box would overrule it. */
export function boxGivingWayTo(files: OpenFile[]): Partial<Settings> {
  return files.some(({ isRobots }) => isRobots) ? { robots: "" } : {};
}

/** Where Undo or Redo leads. Within one site, the fields that make no undo step stay as they are. */
export function returnTo(target: Site, present: Site): Site {
  if (target.id !== present.id) return target;
  const { files, active, formerOwner, robots, extras } = target;
  return { ...present, files, active, formerOwner, robots, extras };
}

/** What the core has read of the site's pages, rules and recordings. */
export function buildsOf({ files, extras }: Pick<Site, "files" | "extras">): string[] {
  return [...new Set([...files, ...extras].flatMap(({ build }) => build ?? []))];
}
