// Opens what the core finds among chosen or dropped files.

import type { Checker } from "../checker";
import type { Editor } from "../editor/editor";
import { shortList, t } from "../page/language";
import { confirm, refuse } from "../page/notices";
import { ask } from "../page/questions";
import type { Gathered, Handed } from "../runtime/messages";
import { hostOfAddress } from "./hosts";
import type { OpenFile } from "./open-file";
import type { Opening } from "./openings";
import { Reader, refusal } from "./reading";
import { hasSitemap } from "./site";
import type { Workspace } from "./workspace";

const REFUSALS_SHOWN = 5;

interface Listener {
  /** Called when none of the files that were to replace the open ones could be opened. */
  onRefused(name: string): void;
  /** Called when the uploads have no sitemap, but lists that one can be compared with. */
  onLists(name: string, uploads: Handed[]): void;
  /** Whether the guide to finding a sitemap is open. */
  isGuideOpen(): boolean;
}

/** Takes uploads to the workspace: sitemaps, a robots.txt, a host's rules or a folder of pages. */
export class Intake {
  private readonly reader: Reader;

  constructor(
    private readonly checker: Checker,
    editor: Editor,
    private readonly workspace: Workspace,
    private readonly listener: Listener,
  ) {
    this.reader = new Reader(checker, editor);
  }

  /** Opens uploads in place of the open files or, with `add`, beside them. */
  open(uploads: Handed[] | Promise<Handed[]>, { add }: { add: boolean }): Promise<void> {
    return this.checker.during(() =>
      this.workspace.openings.enqueue(uploads, add, async (handed, opening) => {
        if (handed) await this.takeIn(handed, opening);
        else refuse(t("files.folder-unreadable"));
      }),
    );
  }

  private async takeIn(handed: Handed[], opening: Opening): Promise<void> {
    let found = (await this.checker.takeIn(handed)) ?? looseFilesIn(handed);
    if (found.areLists) {
      if (!opening.isOvertaken) this.listener.onLists(opening.name, handed);
      return;
    }
    const earlier = this.continuedBy(found, opening);
    const uploads = joined(earlier[0]?.recordings ?? [], handed);
    // Only all the recordings together show which answers count, and which sitemaps are left.
    if (earlier.length > 0) found = (await this.checker.takeIn(uploads)) ?? found;
    const { revision } = this.workspace;
    const unreadable = found.unreadable.map((name) => refusal(name, t("files.unreadable")));
    const refusals = [...found.refusals, ...unreadable];
    if (found.sitemaps.length > 0) {
      if (found.withoutSitemap) refusals.push(refusalOfBare(found.withoutSitemap));
      refusals.push(...(await this.takeSitemaps(found, opening, uploads, earlier)));
    } else {
      refusals.push(...this.takeWithoutSitemap(found, opening));
    }
    if (refusals.length === 0) return;
    if (refusals.length > REFUSALS_SHOWN) refusals.splice(REFUSALS_SHOWN, Infinity, "…");
    refuse(refusals.join(" "));
    const isUnchanged = revision === this.workspace.revision;
    if (isUnchanged && !opening.add && !opening.isOvertaken) this.listener.onRefused(opening.name);
  }

  /** The open files that came with recordings, if these uploads record more of their site. */
  private continuedBy(found: Gathered, { add }: Opening): OpenFile[] {
    const earlier = this.workspace.files.filter(({ recordings }) => recordings);
    const known = recordedHosts(earlier);
    const hosts = recordedHosts([...found.sitemaps, ...found.robots]);
    return hosts.some((host) => add || known.includes(host)) ? earlier : [];
  }

  /** Opens the sitemaps, in place of any `earlier` ones. Returns sentences on what was refused. */
  private async takeSitemaps(
    found: Gathered,
    opening: Opening,
    uploads: Handed[],
    earlier: OpenFile[],
  ): Promise<string[]> {
    const { workspace, checker } = this;
    const joins = opening.add && !opening.isOvertaken && earlier.length === 0;
    const namesakes = joins ? this.namesakesOf([...found.sitemaps, ...found.robots]) : [];
    const choice = namesakes.length > 0 ? await askAboutNamesakes(namesakes) : "keep";
    if (choice === "cancel") return [];

    // Loose sitemaps that are added to a folder without one are meant for the top of that folder.
    const bare = joins && !found.build ? workspace.bare : undefined;
    const sitemaps = found.sitemaps.map((file) =>
      bare ? { ...file, name: bare.root + file.name } : file,
    );
    const { restarts } = checker;
    const { files, refusals } = await this.reader.readAll(sitemaps);
    if (files.length === 0) return refusals;
    for (const file of files) file.build = found.build;
    // A Python that was restarted meanwhile lacks some of them, and is sent them all.
    if (restarts === checker.restarts) workspace.copies.include(files);
    if (opening.isOvertaken) {
      workspace.copies.update(workspace.files, workspace.builds);
      return [refusal(opening.name, t("files.overtaken")), ...refusals];
    }
    const all = [...files, ...workspace.createRobots(found.robots)];
    if (recordedHosts(all).length > 0) for (const file of all) file.recordings = uploads;
    if (earlier.length > 0) workspace.add(all, earlier);
    else if (bare) workspace.placeInBare(all);
    else if (opening.add) workspace.add(all, choice === "replace" ? this.namesakesOf(all) : []);
    else workspace.open(all);
    return refusals;
  }

  /** Takes pages, rules, a recording or a robots.txt. Returns the sentences on what was refused. */
  private takeWithoutSitemap(found: Gathered, opening: Opening): string[] {
    const { robots, build, withoutSitemap: bare } = found;
    const { name, add, isOvertaken } = opening;
    if (bare) {
      if (add || isOvertaken) return [refusalOfBare(bare)];
      this.workspace.openBare({ ...bare, robots }, build);
      return [];
    }
    if (build) {
      const others = this.workspace.site.extras.filter((extra) => extra.name !== name);
      this.workspace.setExtras([...others, { name, build }]);
      confirm(t("files.extra-taken", { name }));
    }
    this.takeRobots(this.workspace.createRobots(robots), opening);
    return [];
  }

  /**
   * Adds a robots.txt to the open site in place of any other, unless it was opened in order to find
   * the sitemap.
   */
  private takeRobots(robots: OpenFile[], { add, isOvertaken }: Opening): void {
    const { workspace } = this;
    const [first] = robots;
    if (!first) return;
    const leadsToSitemap = !hasSitemap(workspace.site) || this.listener.isGuideOpen();
    if (leadsToSitemap && !add && !isOvertaken) {
      workspace.open(robots);
      return;
    }
    const earlier = workspace.files.filter(({ isRobots }) => isRobots);
    workspace.add(robots, earlier);
    if (hasSitemap(workspace.site)) confirm(t("files.robots-taken", { name: first.name }));
  }

  private namesakesOf(arrivals: { name: string }[]): OpenFile[] {
    const names = new Set(arrivals.map(({ name }) => name));
    const { files, ownFiles, sitemaps } = this.workspace;
    // A placeholder that is the only open file is replaced without asking.
    return (sitemaps.length > 1 ? files : ownFiles).filter(({ name }) => names.has(name));
  }
}

/** The hosts of the files that came from a recording. Such a file is named by its address. */
function recordedHosts(files: { name: string }[]): string[] {
  return files.flatMap(({ name }) => (/^https?:\/\//.test(name) && hostOfAddress(name)) || []);
}

/** Joins two sets of uploads. Of two with one name the newer stays, as wget overwrote the older. */
function joined(earlier: Handed[], added: Handed[]): Handed[] {
  const names = new Set(added.map(({ name }) => name));
  return [...earlier.filter(({ name }) => !names.has(name)), ...added];
}

/** Picks out the loose files without Python, so that they can be shown before its restart. */
function looseFilesIn(uploads: Handed[]): Gathered {
  const sitemaps = uploads.filter(({ inFolder }) => !inFolder);
  return {
    sitemaps,
    robots: [],
    refusals: [],
    unreadable: [],
    build: null,
    withoutSitemap: null,
    areLists: false,
  };
}

function refusalOfBare({ name }: { name: string }): string {
  return t("create.refused", { name });
}

function askAboutNamesakes(files: OpenFile[]) {
  const names = shortList(files.map(({ name }) => name));
  return ask(t("namesakes.question", { count: files.length, names }), {
    cancel: t("namesakes.cancel"),
    keep: t("namesakes.keep"),
    replace: t("namesakes.replace"),
  });
}
