// The plain data that crosses between the page and `sitemapcore.bridge.Session`.
// A test holds it equal to `sitemapcore/bridge/protocol.py`.
// Every offset counts UTF-16 code units, as the editor does.

export type Language = "en" | "tr" | "da";
export type Severity = "error" | "warning" | "info";
/** A safe fix keeps the meaning, a suggested one guesses, and a removal takes addresses out. */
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
  | { type: "options"; url: string; crossSubmitted: boolean; robots: string };

/** The file that a question is about, and the language of the answer. */
export interface Subject {
  file: number;
  language: Language;
}

/** What the page is showing, so that it is sent no more than that. */
export interface View extends Subject {
  /** The stretches of the editor to underline. */
  visible: [from: number, to: number][];
  /** The rows wanted, by group id. A group that is not named sends its first `defaultRows`. */
  windows: Record<string, [start: number, count: number]>;
  defaultRows: number;
  overview: boolean;
}

/** The addresses that a fix takes out of the file: how many, and the first few for display. */
export interface Removed {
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
  rule: string;
  severity: Severity;
  from: number;
  to: number;
  line: number;
  column: number;
  message: string;
  fix: Fix | null;
}

/** The findings of one rule and severity, in file order. Errors come first. */
export interface Group {
  id: string;
  rule: string;
  severity: Severity;
  title: string;
  count: number;
  /** How many of them have a fix of each kind. */
  fixes: Record<FixKind, number>;
  /** The index in the group of `rows[0]`. */
  start: number;
  rows: Finding[];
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
  /** Its name, ending in .txt if it is a text sitemap. */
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
}

export interface Results {
  files: FileSummary[];
  /** Over all open files and robots.txt. */
  total: Totals;
  robots: Robots;
  /** The rest concerns `View.file`. */
  groups: Group[];
  underlines: Finding[];
  /** Whole sentences on what this verdict leaves out. */
  notChecked: string[];
  /** Why the address option is being ignored, if it is. */
  urlProblem: string | null;
  /** Null when not even the site is known. */
  publication: Publication | null;
  overview: Overview | null;
}

export interface Refused {
  /** The reason, as a sentence. */
  refused: string;
}

export interface NeighbourQuestion extends Subject {
  offset: number;
  forward: boolean;
  severities: Severity[];
}

/** Questions about the checked text, each with its answer. They wait for the check to finish. */
export interface Queries {
  /** The nearest finding that starts after, or before, an offset. It wraps around. */
  neighbour: {
    ask: NeighbourQuestion;
    answer: { finding: Finding; group: string; index: number } | null;
  };
  /**
   * A group's fixes of one kind or, without a group, all safe fixes. Each round refers to the text
   * after the one before.
   */
  fix: {
    ask: { file: number; group: string | null; kind: FixKind };
    answer: { rounds: Change[][]; removed: Removed };
  };
  /** Indents the markup and changes no value. */
  format: { ask: Subject; answer: { changes: Change[] } | Refused };
}

export interface ReportExport extends Subject {
  /** `addresses` concerns `file`; the others cover all open files. */
  type: "json" | "csv" | "markdown" | "addresses";
}

export interface SplitExport extends Subject {
  type: "split";
  baseUrl: string;
  gzip: boolean;
}

/** A file to save. */
export type Export = ReportExport | SplitExport;

/** `note` is a sentence that the user should read before using the file. */
export type Outcome = { bytes: Uint8Array; note?: string } | Refused;

/** `bytes` is what a gzip file held. Without it, the bytes as given are the content. */
export type Opened = { bytes?: Uint8Array } | Refused;
