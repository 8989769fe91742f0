// Generated from sitemapcore/bridge/protocol.py and session.py. Edit those, and then run:
//   python3 web/build/generate_protocol.py > web/src/protocol.ts
// Every offset counts UTF-16 code units, as the editor does.

/** A file with the role "rules" holds a host's settings, such as vercel.json. */
export type Role = "sitemap" | "robots" | "rules";

export type Severity = "error" | "warning" | "info";

/** A safe fix keeps the meaning, a suggested one guesses, and a removal takes something out. */
export type FixKind = "safe" | "suggested" | "removal";

/** What a removal takes out. Its button says so. */
export type Removable = "entry" | "video" | "image" | "alternate" | "value";

/** What becomes of a listed address on its site. */
export type State = "indexable" | "elsewhere" | "hidden" | "dead" | "unchecked";

/** A key of `HOSTS`, such as "netlify". */
export type HostName = string;

export type Kind = "sitemap" | "index" | "text" | "rss" | "atom" | "unknown";

/** A format in which a report can be saved. */
export type ReportFormat = "json" | "csv" | "github" | "html" | "markdown";

/** From the worst down. With "partial" nothing is wrong, but something listed was not checked. */
export type Verdict = "failed" | "warned" | "partial" | "passed";

export type Language = "en" | "tr" | "da";

/**
 * From, to, and the text to insert. The changes of one list are sorted, do not overlap, and all
 * refer to the text as it was before any of them.
 */
export type Change = [number, number, string];

/** A range of the text: from, to. */
export type TextRange = [number, number];

/** The rows of a list that the page shows: the index of the first, and how many. */
export type RowWindow = [number, number];

export type ChangeKind = "removed" | "added" | "moved" | "changed" | "unchanged";

/** What becomes of an old address in the new release. */
export type Fate = "lost" | "unknown" | "temporary" | "gone" | "redirected";

/** Opens a text as a file. Later commands refer to it by the number `file`. */
export interface OpenCommand {
  type: "open";
  file: number;
  name: string;
  role: Role;
  text: string;
}

/** Closes a file. */
export interface CloseCommand {
  type: "close";
  file: number;
}

/** Puts the open sitemaps in this order, which is that of their findings. */
export interface OrderCommand {
  type: "order";
  files: number[];
}

/** Applies the user's edits to a file. */
export interface EditCommand {
  type: "edit";
  file: number;
  changes: Change[];
}

/** Says that the page has applied the last `fix` answer, so it needs no second check. */
export interface AcceptCommand {
  type: "accept";
  file: number;
}

/** Sets the options, which hold for all open files. */
export interface OptionsCommand {
  type: "options";
  url: string;
  crossSubmitted: boolean;
  /** Rules that were pasted. They overrule any open robots.txt file. */
  robots: string;
  /** Null if the host is to be worked out from the files. */
  host: HostName | null;
}

/** Says which listed address a file has. A null address takes that back. */
export interface PairCommand {
  type: "pair";
  file: number;
  address: string | null;
}

/** Sets the site's pages, rules and recordings, from each `Intake.build` that is in use. */
export interface PagesCommand {
  type: "pages";
  builds: string[];
  /** The names of the sitemaps that were made in the page, and so are in no build yet. */
  made: string[];
}

/** Commands change what is checked. They are applied in order and never dropped. */
export type Command =
  | OpenCommand
  | CloseCommand
  | OrderCommand
  | EditCommand
  | AcceptCommand
  | OptionsCommand
  | PairCommand
  | PagesCommand;

/** The file that a question is about, and the language of the answer. */
export interface Subject {
  file: number;
  language: Language;
}

/** Which entries of the open files to list, and in what order. */
export interface AddressQuery {
  /** Only addresses that contain this text are listed. */
  text: string;
  onlyProblems: boolean;
  /** Only pages in this state are listed, where the states are known. Null for all. */
  state: State | null;
  sort: "file" | "address" | "date" | "problems" | "state";
  descending: boolean;
}

/** The part of the address table that the page shows. */
export interface AddressView {
  query: AddressQuery;
  window: RowWindow;
}

/** How to compare with the older release, and which of the changes to list. */
export interface ChangesQuery {
  /** Only addresses that contain this text are listed. */
  text: string;
  ignoreHost: boolean;
  /** Patterns for the paths of old addresses to leave out, with blanks between them. */
  ignore: string;
  /** Only changes of this kind, or with this fate, are listed. Null for all. */
  only: ChangeKind | Fate | null;
}

/** The part of the table of changes that the page shows. */
export interface ChangesView extends ChangesQuery {
  window: RowWindow;
}

/** What the page is showing, so that it is sent no more than that. */
export interface View extends Subject {
  /** Whether the list of findings leaves the other files out. */
  alone: boolean;
  /** The ranges of the editor in which findings are to be underlined. */
  visible: TextRange[];
  /** The rows wanted, by group id. A group that is not named sends up to `defaultRows` cards. */
  windows: Record<string, RowWindow>;
  defaultRows: number;
  overview: boolean;
  /** Null while the Addresses tab is closed. */
  addresses: AddressView | null;
  /** A text with addresses to look for. */
  lookUp: string;
  /** While only a placeholder is open: the likely sitemap of the site that the user typed, or "". */
  soughtSitemap: string;
  /** Null unless a comparison is being shown. */
  changes: ChangesView | null;
}

/** What a fix takes out of the file: how many, and the first few for display. */
export interface Removed {
  what: Removable;
  count: number;
  first: string[];
}

/** The fix of one finding, with a preview. */
export interface Fix {
  kind: FixKind;
  /** The text before and after the fix, shortened for display. */
  before: string;
  after: string;
  removed: Removed;
  changes: Change[];
}

/** The pages of one folder that no sitemap lists. */
export interface Unlisted {
  folder: string;
  count: number;
  first: string[];
}

/**
 * What is wrong, the evidence for it, and what to do. The last two may be empty.
 *
 * A right-to-left value stands between U+2068 and U+2069, Unicode's marks for an isolate.
 */
export interface MessageParts {
  what: string;
  why: string;
  fix: string;
}

/** A broken rule, with its place and its message. `file` is null in a `SideFile`. */
export interface Finding {
  file: number | null;
  rule: string;
  severity: Severity;
  from: number;
  to: number;
  line: number;
  column: number;
  message: string;
  parts: MessageParts;
  fix: Fix | null;
  unlisted: Unlisted | null;
}

/** A button that applies many fixes of one kind. */
export interface BulkFix {
  kind: FixKind;
  /** The cause whose findings it fixes, as the key of their message. Null for the whole group. */
  cause: string | null;
  count: number;
  /** What the fixes take out, if they are removals. */
  removes: Removable;
}

/** One row in the list of findings. */
export interface Row {
  finding: Finding;
  /** The finding's index in its group. */
  index: number;
  /** How many findings the row stands for: those that say the same are folded into one card. */
  alike: number;
  /** If one mistake, such as a wrong setting, is behind them all: the next few of their addresses. */
  examples: string[];
  /** If the group has several causes: the suggestions and removals for this card's findings. */
  bulkFixes: BulkFix[];
}

/** The findings of one rule and severity, by file and in file order. */
export interface Group {
  id: string;
  rule: string;
  severity: Severity;
  title: string;
  count: number;
  /** How many files have such a finding. */
  files: number;
  /** How many different causes the findings have. */
  causes: number;
  /** With several causes these are only the safe fixes, since each card offers its own others. */
  bulkFixes: BulkFix[];
  /** How many pages its findings say that no sitemap lists. */
  unlisted: number;
  rows: Row[];
}

/** The number of findings of each severity. */
export interface Counts {
  errors: number;
  warnings: number;
  infos: number;
}

/** The counts, size and verdict of one file or of all files. */
export interface Totals extends Counts {
  entries: number;
  bytes: number;
  valid: boolean;
}

/** What the page shows about one open file, apart from its findings. */
export interface FileSummary extends Totals {
  file: number;
  /** The file's name without folders, ending in .txt if it is a text sitemap. */
  saveAs: string;
  kind: Kind | "robots";
  safeFixes: number;
  /** Whether the file is over a limit of the protocol that splitting would mend. */
  splittable: boolean;
  /** Whether the file is checked together with other sitemaps, by an index or by robots.txt. */
  inSet: boolean;
}

/** What is wrong in a text that is never in the editor: the robots.txt box, or a host's file. */
export interface SideFile extends Counts {
  name: string;
  /** Only the first findings. Their offsets are into that text. */
  findings: Finding[];
}

/** The address at which a file is published. */
export interface Publication {
  address: string;
  /**
   * The address option gives it, an open index lists it, robots.txt names it, it is the file's
   * place in the built site, or it is made from the file's name.
   */
  basis: "given" | "listed" | "named" | "built" | "guessed";
  /** Whether a recording shows the server to give the file already, so that there is no upload. */
  isServed: boolean;
  /** This address, or that of the file's index, if robots.txt keeps crawlers from it. */
  blocked: string | null;
  /** Whether robots.txt already names the file or its index. */
  isInRobots: boolean;
}

/** The bars of a chart: a label and a count for each. */
export type Bars = [string, number][];

/** The counts behind the page's charts. */
export interface Overview {
  entryLimit: number;
  byteLimit: number;
  /** Labelled like `2026-11`, in order of time. */
  months: Bars;
  /** Folders and languages have the largest first. */
  folders: Bars;
  languages: Bars;
  /** How many smaller folders and languages are left out. */
  moreFolders: number;
  moreLanguages: number;
  /** How many entries have hreflang links, but none to themselves. */
  withoutLanguage: number;
}

/** An entry, with the place of its address. */
export interface Address {
  file: number;
  from: number;
  to: number;
  address: string;
  date: string;
  errors: number;
  warnings: number;
  state: State | null;
}

/** The rows of the address table that an `AddressView` asks for. */
export interface Addresses {
  /** How many entries all files have. */
  total: number;
  /** How many of them match the query. */
  count: number;
  /** Each state with its title. Empty without the site's pages, its host's rules or a recording. */
  states: [State, string][];
  /** The index of `rows[0]` among those that match. */
  start: number;
  rows: Address[];
}

/** An address that the user asked about, and the first entry that lists it. */
export interface LookedUp {
  asked: string;
  place: Address | null;
  /** False if it is not listed, or only with another scheme, www or final slash. */
  exact: boolean;
}

/** The answer to `View.lookUp`. */
export interface LookUp {
  /** How many addresses were asked about. */
  count: number;
  /** How many of them are listed. */
  listed: number;
  /** A sentence on the lines that gave no address, or "". */
  leftOut: string;
  /** Only the first answers. */
  rows: LookedUp[];
}

/** One page that differs from the older release. */
export interface ChangeRow {
  /** Where the old address leads, if that is known, and otherwise what has changed. */
  kind: ChangeKind | Fate;
  title: string;
  /** As the old release writes it, or the new one for an added page. */
  address: string;
  /** The HTTP status of the old address and of its end, where they are known. */
  status: string;
  /** Why it ends as it does, or else the new address of a page that moved, or both dates. */
  detail: string;
  place: Address | null;
}

/** What holds for a comparison however its table is filtered. */
export interface ChangesSummary {
  headline: string;
  details: string[];
  /** What `ChangesQuery.only` can choose, each with its title and count. */
  choices: [ChangeKind | Fate, string, number][];
  /** How many lost addresses have a proposed page. Null if none is lost. */
  proposed: number | null;
  /** The command that records the unknown addresses, or "" if there are none. */
  recordCommand: string;
}

/** The comparison with the older release. The counts are like those of `Addresses`. */
export interface Changes {
  summary: ChangesSummary;
  total: number;
  count: number;
  start: number;
  rows: ChangeRow[];
}

/** Clues to where the sitemap is, for a user who does not have it yet. */
export interface Leads {
  /** False for a text that is plainly something else, such as a web page or an address. */
  isSitemap: boolean;
  /**
   * What the text is, if the user gave one of these in place of a sitemap. A message is one of
   * Search Console's.
   */
  pasted: "address" | "robots" | "message" | null;
  /** The pasted address, as it was written. */
  address: string;
  /** The first sitemaps that robots.txt names. */
  named: string[];
}

/** The sitemaps that an open index lists, and that are not open themselves. */
export interface Unopened {
  first: string[];
  /** Whether there are more than those in `first`. */
  isCut: boolean;
  /** A shell command that downloads them all. If `isCut`, only the `command` query gives it. */
  command: string;
  /** The first open files that nothing lists, and that may be renamed downloads of these. */
  strays: number[];
}

/** The next run of wget that the user can make. */
export interface RecordingStep {
  sentence: string;
  command: string;
  /** The file that the command writes. */
  recording: string;
  /** Whether the command reads pages.txt, which `PagesExport` gives. */
  needsList: boolean;
  /** Which wget is needed, and where to get it. */
  aboutWget: string;
  /** Whether no recording is open yet. */
  isFirst: boolean;
}

/** All that the page shows for a `View`. */
export interface Results {
  files: FileSummary[];
  /** Over all open files, the robots.txt box and the host's files. */
  total: Totals;
  robots: SideFile;
  /** The files of settings that the host would refuse. */
  hostFiles: SideFile[];
  /** Errors come first. */
  groups: Group[];
  /** The findings in the visible ranges of `View.file`. */
  underlines: Finding[];
  /** Whole sentences on what the verdict on `View.file` leaves out. */
  notChecked: string[];
  /** Null if nothing tells the site's address. */
  recording: RecordingStep | null;
  /** What leads the verdict on all files, such as how many listed pages can be indexed, or "". */
  headline: string;
  verdict: Verdict;
  /** Whether the page may show the steps to publish `View.file`. */
  isReady: boolean;
  /** Why the address option is being ignored, if it is. */
  urlProblem: string | null;
  /**
   * Where `View.file` is published or, for a robots.txt, its first sitemap. Null when not even
   * the site is known.
   */
  publication: Publication | null;
  overview: Overview | null;
  addresses: Addresses | null;
  lookUp: LookUp | null;
  changes: Changes | null;
  /** If nothing lists `View.file`: the first listed addresses that have no file. */
  unpaired: string[];
  /** Whether `View.file` is a table in place of a sitemap. */
  isTable: boolean;
  /** What `View.file` tells of where the sitemap is. */
  leads: Leads;
  unopened: Unopened | null;
}

/** The answer to a request that was not carried out. */
export interface Refused {
  /** The reason, as a sentence. */
  refused: string;
}

/** Identifies a finding in the list, by its group's id and its index in that group. */
export interface RowKey {
  group: string;
  index: number;
}

/** Asks for one finding of the list. */
export interface RowQuestion extends Subject, RowKey {
  alone: boolean;
}

/** Asks for the next or previous finding from an offset. */
export interface NeighbourQuestion extends Subject {
  alone: boolean;
  offset: number;
  /** Which of the findings that start at the offset is selected, if any. */
  chosen: RowKey | null;
  forward: boolean;
  severities: Severity[];
}

/** A finding, with its position in the list. */
export interface KeyedFinding extends RowKey {
  finding: Finding;
}

/** Asks for many fixes at once. */
export interface FixQuestion {
  /** Null for all files. */
  file: number | null;
  /** Null for all safe fixes. */
  group: string | null;
  kind: FixKind;
  /** If given, only the group's findings with this cause are fixed. */
  cause?: string | null;
}

/** The changes that fix one file. */
export interface FileChanges {
  file: number;
  /** The changes of each round refer to the text as the round before left it. */
  rounds: Change[][];
}

/** The changes that the page is to make, and what they take out. */
export interface Fixes {
  files: FileChanges[];
  removed: Removed;
  /** The files of an index that would have no entry left, and were not changed. */
  emptied: number[];
}

/** Asks for entries for unlisted pages: one of them, those of one folder, or else all. */
export interface AddQuestion {
  address: string | null;
  folder: string | null;
  language: Language;
}

/** Asks for the lines that name some files to be taken out of their indexes and robots.txt. */
export interface DropQuestion {
  files: number[];
}

/** Asks which files of a chosen folder are worth reading. */
export interface MatterQuestion {
  /** The path of a folder ends in a slash. */
  paths: string[];
}

/** A search in the rule reference. */
export interface ReferenceQuestion {
  /** Empty for the whole reference. */
  search: string;
  language: Language;
}

/** One section of an article. */
export interface Section {
  heading: string;
  form: "prose" | "steps" | "bad" | "good" | "messages" | "articles" | "sources";
  /**
   * Pairs of a text and its label: the caption of an example, or the title of an article's id or
   * of an address.
   */
  items: [string, string][];
}

/** Explains a rule or, if it has no severity, what to try for a message of Search Console. */
export interface Article {
  id: string;
  topic: string;
  title: string;
  severity: Severity | null;
  sections: Section[];
}

/** The result of a search in the rule reference. */
export interface Explained {
  /** What the pasted messages mean, or advice if nothing matched. */
  notes: string[];
  /** Null for the whole reference, which is shown by topic. */
  heading: string | null;
  /** The best match comes first. */
  articles: Article[];
  /** Whether the first article is surely what was asked for. */
  isAnswer: boolean;
}

/** Asks for a file to be indented. */
export interface FormatQuestion extends Subject {
  selection: TextRange;
}

/** The changes that indent a file. */
export interface Formatted {
  changes: Change[];
  /** Where the selected text stands after the changes. */
  selection: TextRange;
  /** False if an error keeps the rest of the text from being read. */
  isWhole: boolean;
}

/** The report on all open files. */
export interface ReportExport extends Subject {
  type: ReportFormat;
  /** For the client's report: the open comparison, and whether the open folder has no sitemap. */
  comparison?: ChangesQuery | null;
  withoutSitemap?: boolean;
  /** The open files that are placeholders, and so have no place in a report. */
  leftOut?: number[];
}

/** The address table, as CSV. */
export interface AddressExport extends Subject {
  type: "addresses";
  /** Null for all entries. */
  query: AddressQuery | null;
}

/** The addresses for the next `RecordingStep`, one on each line. */
export interface PagesExport extends Subject {
  type: "pages";
}

/** Those of the addresses in a text that no file lists. */
export interface NotListedExport extends Subject {
  type: "notListed";
  text: string;
}

/** The changes since the older release. */
export interface ChangesExport extends Subject {
  type: "changes";
  /** The table, the lines for `_redirects`, or the unknown addresses for wget. */
  format: "csv" | "redirects" | "unknown";
  query: ChangesQuery;
}

/** A zip of open files under their own names. */
export interface FilesExport extends Subject {
  type: "files";
  /** Each file's number, and whether to gzip it. */
  files: [number, boolean][];
}

/** A zip of the parts of a split file, with their index. */
export interface SplitExport extends Subject {
  type: "split";
  baseUrl: string;
  gzip: boolean;
  /** The other open files, as in `FilesExport`. They come along if an index lists this one. */
  files: [number, boolean][];
}

/** A request for a file to save. */
export type Export =
  | ReportExport
  | AddressExport
  | NotListedExport
  | ChangesExport
  | PagesExport
  | FilesExport
  | SplitExport;

/** A file to save. */
export interface Download {
  bytes: Uint8Array;
  /** Its name, unless the page is to name it after the open file. */
  name?: string;
  /** A sentence that the user should read before using the file. */
  note?: string;
}

/** The answer to an `Export`. */
export type Outcome = Download | Refused;

/** A file that was picked or dropped. */
export interface Upload {
  /** For a file from a folder, its path. */
  name: string;
  size: number;
  inFolder: boolean;
}

/** A sitemap that was found among the uploads. */
export interface Taken {
  name: string;
  /** The number of its upload. Files that came out of a zip are numbered on from the last upload. */
  content: number;
}

/** A robots.txt that was found among the uploads. */
export interface RobotsFile {
  name: string;
  /** With a stand-in for each byte that is not UTF-8. */
  text: string;
}

/** A folder or archive that has pages, but no sitemap. */
export interface Bare {
  name: string;
  /** The folder of its home page, where a sitemap belongs. */
  root: string;
  /** Where its files expect the site or its sitemap to be published, or "". */
  address: string;
}

/** Asks for the sitemap of a folder that has none. */
export interface CreateQuestion {
  build: string;
  /** The folder's name. */
  name: string;
  /** The address of the site, or of the new sitemap. */
  address: string;
  host: HostName | null;
  robots: string;
  language: Language;
}

/** New files, each with its name and text. An index comes first. */
export interface Created {
  files: [string, string][];
  /** Sentences on what was written, and what was left out. */
  note: string;
}

/** What there is to open among some uploads. */
export interface Intake {
  sitemaps: Taken[];
  robots: RobotsFile[];
  /** Why a folder, an archive or a robots.txt was not opened, in whole sentences. */
  refusals: string[];
  /** The names of the uploads that the browser could not read. */
  unreadable: string[];
  /** What the pages, the host's rules and recordings say, in a form that only the core reads. */
  build: string | null;
  withoutSitemap: Bare | null;
  /** Whether the uploads have no sitemap, but lists that one can be compared with. */
  areLists: boolean;
}

/** The addresses in some lists, one on each line. */
export interface ListRead {
  text: string;
  /** A sentence on the rows that gave no address, or "". */
  leftOut: string;
}

/** The older release that the open files are now compared with. */
export interface Compared {
  /** Empty if the comparison has ended. */
  name: string;
}

/** The content of a file that was opened from bytes. */
export interface Unpacked {
  /** What a gzip file held. If this is absent, the bytes as given are the content. */
  bytes?: Uint8Array;
}

/** The answer to opening a file from bytes. */
export type Opened = Unpacked | Refused;

/** The label of each host. */
export const HOSTS = {
  github: "GitHub Pages",
  netlify: "Netlify",
  cloudflare: "Cloudflare",
  vercel: "Vercel",
  plain: "nginx, Apache",
};

/** The questions that `Session.ask` answers. They wait for the check to finish. */
export interface Queries {
  /** Which of some paths can be, or hold, a sitemap or robots.txt. */
  matter: { ask: MatterQuestion; answer: boolean[] };
  /** Searches the rule reference. That needs no open file, so it waits for no check. */
  reference: { ask: ReferenceQuestion; answer: Explained };
  /** The shell command that downloads all the sitemaps of `Unopened`. */
  command: { ask: Subject; answer: string };
  /** The nearest finding after, or before, an offset. After the last file comes the first. */
  neighbour: { ask: NeighbourQuestion; answer: KeyedFinding | null };
  /** The finding at a position in the list. */
  row: { ask: RowQuestion; answer: KeyedFinding | null };
  /** The fixes of one `BulkFix` or, without a group, all safe fixes. */
  fix: { ask: FixQuestion; answer: Fixes };
  /** Takes out the entries that match a query, but leaves no file without entries. */
  remove: { ask: AddressQuery; answer: Fixes };
  /** Lists unlisted pages, each in the sitemap that has its neighbours. */
  add: { ask: AddQuestion; answer: Fixes | Refused };
  /** Takes the lines that name some files out of their indexes and robots.txt. */
  drop: { ask: DropQuestion; answer: Fixes };
  create: { ask: CreateQuestion; answer: Created | Refused };
  /** Indents the markup and changes no value. */
  format: { ask: FormatQuestion; answer: Formatted };
}
