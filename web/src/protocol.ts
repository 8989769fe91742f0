// The plain data that crosses between the page and `sitemapcore.bridge.Session`.
// A test holds it equal to `sitemapcore/bridge/protocol.py`.
// Every offset counts UTF-16 code units, as the editor does.

export type Language = "en" | "tr" | "da";
export type Severity = "error" | "warning" | "info";
/** A safe fix keeps the meaning, a suggested one guesses, and a removal takes addresses out. */
export type Removable = "entry" | "image" | "video" | "alternate" | "value";
export type FixKind = "safe" | "suggested" | "removal";
export type Kind = "sitemap" | "index" | "text" | "rss" | "atom" | "unknown";

/** The changes of one list are sorted, do not overlap, and all refer to the text before them. */
export type Change = [from: number, to: number, insert: string];

/** Commands change what is checked. They are applied in order and never dropped. */
export type Command =
  | { type: "open"; file: number; name: string; text: string }
  | { type: "close"; file: number }
  | { type: "edit"; file: number; changes: Change[] }
  /** The page has made the changes of the `fix` answer just given, so they need no second check. */
  | { type: "accept"; file: number }
  | { type: "options"; url: string; crossSubmitted: boolean; robots: string; robotsName: string }
  /** The user says which of an index's addresses this file is, or takes that back. */
  | { type: "pair"; file: number; address: string | null }
  /** Each `Intake.build` that an open file came with. */
  | { type: "pages"; builds: string[] };

/** The file that a question is about, and the language of the answer. */
export interface Subject {
  file: number;
  language: Language;
}

/** Which entries of the open files to list, and in what order. */
export interface AddressQuery {
  /** Part of the address. */
  text: string;
  onlyProblems: boolean;
  sort: "file" | "address" | "date" | "problems";
  descending: boolean;
}

export interface AddressView {
  query: AddressQuery;
  window: [start: number, count: number];
}

/** What the page is showing, so that it is sent no more than that. */
export interface ChangesQuery {
  text: string;
  ignoreHost: boolean;
}

export interface ChangesView extends ChangesQuery {
  window: [start: number, count: number];
}

export interface View extends Subject {
  /** The list of findings leaves the other files out. */
  alone: boolean;
  /** The stretches of the editor to underline. */
  visible: [from: number, to: number][];
  /** The rows wanted, by group id. A group that is not named sends up to `defaultRows` cards. */
  windows: Record<string, [start: number, count: number]>;
  defaultRows: number;
  overview: boolean;
  /** Null while that tab is closed. */
  addresses: AddressView | null;
  /** A text with addresses to look for. */
  lookUp: string;
  /** Null unless a comparison can be seen. */
  changes: ChangesView | null;
}

/** The addresses that a fix takes out of the file: how many, and the first few for display. */
export interface Removed {
  what: Removable;
  count: number;
  first: string[];
}

export interface Fix {
  kind: FixKind;
  /** Shortened, for display. */
  before: string;
  after: string;
  removed: Removed;
  changes: Change[];
}

export interface Finding {
  /** Null in robots.txt. */
  file: number | null;
  rule: string;
  severity: Severity;
  from: number;
  to: number;
  line: number;
  column: number;
  message: string;
  fix: Fix | null;
}

export interface Row {
  finding: Finding;
  /** Its number in its group. */
  index: number;
  /** How many findings it stands for: a card folds those that say the same. */
  alike: number;
}

/** The findings of one rule and severity, by file and in file order. Errors come first. */
export interface Group {
  id: string;
  rule: string;
  severity: Severity;
  title: string;
  count: number;
  /** In how many files they are. */
  files: number;
  /** How many of them have a fix of each kind. */
  fixes: Record<FixKind, number>;
  /** What its removals take out. */
  removes: Removable;
  rows: Row[];
}

export interface Counts {
  errors: number;
  warnings: number;
  infos: number;
}

export interface Totals extends Counts {
  entries: number;
  bytes: number;
  valid: boolean;
}

export interface FileSummary extends Totals {
  file: number;
  /** Its name without folders, ending in .txt if it is a text sitemap. */
  saveAs: string;
  kind: Kind;
  safeFixes: number;
  /** Over a limit of the protocol that splitting would mend. */
  splittable: boolean;
  /** An index among the open files lists it, or it is that index. */
  inSet: boolean;
}

/** What is wrong in the robots.txt box. The list is cut short; its offsets are into that text. */
export interface Robots extends Counts {
  findings: Finding[];
}

/** Where a file belongs. */
export interface Publication {
  address: string;
  /** The address option gives it, an open index lists it, or it is made from the file's name. */
  basis: "given" | "listed" | "guessed";
  /** This address, or that of its index, if robots.txt keeps crawlers from it. */
  blocked: string | null;
}

export type Tally = [label: string, count: number][];

export interface Overview {
  entryLimit: number;
  byteLimit: number;
  /** `2026-11`, in order of time. */
  months: Tally;
  /** The largest first. */
  folders: Tally;
  languages: Tally;
  /** How many smaller ones are left out. */
  moreFolders: number;
  moreLanguages: number;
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
}

export interface Addresses {
  /** The entries of all files, and those that the query chooses. */
  total: number;
  count: number;
  /** The index among the chosen of `rows[0]`. */
  start: number;
  rows: Address[];
}

/** What may lead the user to a sitemap. */
export interface Leads {
  /** What the text is, if it is one of these in place of a sitemap. */
  pasted: "address" | "robots" | null;
  /** That address, as it was written. */
  address: string;
  /** The sitemaps that robots.txt names. The list is cut short. */
  named: string[];
}

/** The sitemaps that an open index lists, and that are not open themselves. */
export interface Unopened {
  first: string[];
  isCut: boolean;
  /** It downloads them all. For a list that is cut, it is "" and has to be asked for. */
  command: string;
}

export interface Results {
  files: FileSummary[];
  /** Over all open files and robots.txt. */
  total: Totals;
  robots: Robots;
  groups: Group[];
  overview: Overview | null;
  addresses: Addresses | null;
  lookUp: LookUp | null;
  changes: Changes | null;
  unopened: Unopened | null;
  /** The rest concerns `View.file`. */
  leads: Leads;
  isTable: boolean;
  underlines: Finding[];
  /** Whole sentences on what this verdict leaves out. */
  notChecked: string[];
  /** Why the address option is being ignored, if it is. */
  urlProblem: string | null;
  /** Null when not even the site is known. */
  publication: Publication | null;
  /** If no index lists the file: the listed addresses that have no file. The list is cut short. */
  unpaired: string[];
}

export interface Refused {
  /** The reason, as a sentence. */
  refused: string;
}

/** Which finding of the list. */
export interface RowKey {
  group: string;
  index: number;
}

export interface KeyedFinding extends RowKey {
  finding: Finding;
}

export interface RowQuestion extends Subject, RowKey {
  alone: boolean;
}

export interface NeighbourQuestion extends Subject {
  alone: boolean;
  offset: number;
  /** Which of the findings that start at the offset is selected, if any. */
  chosen: RowKey | null;
  forward: boolean;
  severities: Severity[];
}

export interface FormatQuestion extends Subject {
  selection: [from: number, to: number];
}

export interface Formatted {
  changes: Change[];
  /** Where the selected text stands after the changes. */
  selection: [from: number, to: number];
  /** False if an error keeps the rest of the text from being read. */
  isWhole: boolean;
}

/** Each round refers to the text after the one before. */
export interface FileChanges {
  file: number;
  rounds: Change[][];
}

export interface Fixes {
  files: FileChanges[];
  removed: Removed;
}

/** An address that the user asked about, and the first entry that lists it. */
export interface LookedUp {
  asked: string;
  place: Address | null;
  /** False too if it is listed only with another scheme, www or final slash. */
  exact: boolean;
}

export interface LookUp {
  /** How many addresses were asked about, and how many of them are listed. */
  count: number;
  listed: number;
  /** Cut short. */
  rows: LookedUp[];
}

export interface ChangeRow {
  kind: "removed" | "added" | "moved" | "changed";
  title: string;
  address: string;
  /** The old address, or both dates. */
  detail: string;
  place: Address | null;
}

export interface Changes {
  /** The first is the headline. */
  sentences: string[];
  total: number;
  count: number;
  start: number;
  rows: ChangeRow[];
}

export interface ReferenceQuestion {
  /** Empty for the whole reference. */
  search: string;
  language: Language;
}

export interface Section {
  heading: string;
  form: "prose" | "steps" | "bad" | "good" | "messages" | "articles" | "sources";
  /** An example's label is its caption; that of an article's id or of an address is its title. */
  items: [text: string, label: string][];
}

/** A rule or, without a severity, the steps to try for a message of Search Console. */
export interface Article {
  id: string;
  topic: string;
  title: string;
  severity: Severity | null;
  sections: Section[];
}

export interface Explained {
  /** What the pasted messages mean, or advice if nothing matched. */
  notes: string[];
  /** Null for the whole reference, which goes by topic. */
  heading: string | null;
  /** The best first. */
  articles: Article[];
  /** The first is surely what was asked for. */
  isAnswer: boolean;
}

/** Questions about the checked text, each with its answer. They wait for the check to finish. */
export interface Queries {
  /** The nearest finding that starts after, or before, an offset. It goes round the files. */
  neighbour: { ask: NeighbourQuestion; answer: KeyedFinding | null };
  row: { ask: RowQuestion; answer: KeyedFinding | null };
  /** The command of `Unopened`. */
  command: { ask: Subject; answer: string };
  /** A group's fixes of one kind or, without a group, all safe fixes; in one file or in all. */
  fix: { ask: { file: number | null; group: string | null; kind: FixKind }; answer: Fixes };
  /** Takes out the entries that a query chooses, but leaves no file without any. */
  remove: { ask: AddressQuery; answer: Fixes };
  /** Which of some paths can be, or hold, a sitemap or robots.txt. A folder's ends in a slash. */
  matter: { ask: { paths: string[] }; answer: boolean[] };
  /** Indents the markup and changes no value. */
  format: { ask: FormatQuestion; answer: Formatted };
  /** Searches the rule reference. It is not about the text, and so waits for no check. */
  reference: { ask: ReferenceQuestion; answer: Explained };
}

export interface ReportExport extends Subject {
  type: "json" | "csv" | "markdown" | "html";
}

export interface AddressExport extends Subject {
  type: "addresses";
  /** Null for all entries. */
  query: AddressQuery | null;
}

/** Those of the addresses in a text that no file lists. */
export interface NotListedExport extends Subject {
  type: "notListed";
  text: string;
}

export interface ChangesExport extends Subject {
  type: "changes";
  query: ChangesQuery;
}

/** A zip of these files under their own names, and of robots.txt if that is wanted. */
export interface ChangedExport extends Subject {
  type: "changed";
  files: [file: number, gzip: boolean][];
  robots: boolean;
}

export interface SplitExport extends Subject {
  type: "split";
  baseUrl: string;
  gzip: boolean;
}

/** A file to save. */
export type Export =
  ReportExport | AddressExport | NotListedExport | ChangesExport | ChangedExport | SplitExport;

/** `note` is a sentence that the user should read before using the file. */
export type Outcome = { bytes: Uint8Array; note?: string } | Refused;

/** A file that was picked or dropped. The name of one from a folder is its path. */
export interface Upload {
  name: string;
  size: number;
  inFolder: boolean;
}

export interface Taken {
  name: string;
  /** The number of an upload or, counting on from those, of a file that came out of a zip. */
  content: number;
}

export interface RobotsFile {
  name: string;
  text: string;
}

/** What there is to open among some uploads. */
export interface Intake {
  sitemaps: Taken[];
  robots: RobotsFile | null;
  /** Whole sentences. */
  refusals: string[];
  unreadable: string[];
  /** What the pages beside the sitemaps say, in a form that only the core reads. */
  build: string | null;
}

/** The name of what the open files are now compared with, or "". */
export interface Compared {
  name: string;
}

/** `bytes` is what a gzip file held. Without it, the bytes as given are the content. */
export type Opened = { bytes?: Uint8Array } | Refused;
