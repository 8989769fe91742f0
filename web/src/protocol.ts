// The plain data that crosses between the page and `sitemapcore.bridge.Session`.
// Every offset counts UTF-16 code units, as the editor does.

export type Language = "en" | "tr" | "da";
export type Severity = "error" | "warning" | "info";
export type Safety = "safe" | "suggested";
export type Kind = "sitemap" | "index" | "text" | "rss" | "atom" | "unknown";

/** The changes of one list are sorted, do not overlap, and all refer to the text before them. */
export type Change = [from: number, to: number, insert: string];

/** Commands change what is checked. They are applied in order and never dropped. */
export type Command =
  | { type: "open"; file: number; name: string; text: string }
  | { type: "close"; file: number }
  | { type: "edit"; file: number; changes: Change[] }
  | { type: "options"; url: string; crossSubmitted: boolean; robots: string };

/** What the page is showing, so that it is sent no more than that. */
export interface View {
  file: number;
  language: Language;
  /** The stretches of the editor to underline. */
  visible: [from: number, to: number][];
  /** The rows wanted, by group id. A group that is not named sends its first `defaultRows`. */
  windows: Record<string, [start: number, count: number]>;
  defaultRows: number;
  overview: boolean;
}

export interface Fix {
  safety: Safety;
  /** Shortened, for display. */
  before: string;
  after: string;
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
  safeFixes: number;
  suggestedFixes: number;
  /** The index in the group of `rows[0]`. */
  start: number;
  rows: Finding[];
}

export interface Totals {
  entries: number;
  bytes: number;
  errors: number;
  warnings: number;
  infos: number;
  valid: boolean;
}

export interface FileSummary extends Totals {
  file: number;
  name: string;
  kind: Kind;
  safeFixes: number;
  /** Over a limit of the protocol that splitting would mend. */
  splittable: boolean;
  /** An index among the open files lists it, or it is that index. */
  inSet: boolean;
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
  /** The rest concerns `View.file`. */
  groups: Group[];
  underlines: Finding[];
  /** Findings in the robots.txt box, with offsets into that text. */
  robots: Finding[];
  /** Whole sentences on what this verdict leaves out. */
  notChecked: string[];
  /** Why the address option is being ignored, if it is. */
  urlProblem: string | null;
  /** Where the file belongs: the address option, else `/sitemap.xml` on the entries' host. */
  address: string | null;
  overview: Overview | null;
}

/** Questions about the checked text, each with its answer. They wait for the check to finish. */
export interface Queries {
  /** The nearest finding that starts after, or before, an offset. It wraps around. */
  neighbour: {
    ask: {
      file: number;
      language: Language;
      offset: number;
      forward: boolean;
      severities: Severity[];
    };
    answer: { finding: Finding; group: string; index: number } | null;
  };
  /** Every fix of a group, or all safe fixes. Each round refers to the text after the one before. */
  fix: { ask: { file: number; group: string | null }; answer: { rounds: Change[][] } };
  /** Indents the markup and changes no value. */
  format: {
    ask: { file: number; language: Language };
    answer: { changes: Change[] } | { refused: string };
  };
}

/** Files to save. `addresses` and `split` concern `file`; the reports cover all open files. */
export type Export = { file: number; language: Language } & (
  | { type: "json" | "csv" | "markdown" | "addresses" }
  | { type: "split"; baseUrl: string; gzip: boolean }
);

/** Bytes, or the reason why there are none. */
export type Outcome = { bytes: Uint8Array } | { refused: string };
