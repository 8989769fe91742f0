// What the build puts in: constants, and the files that are not TypeScript.

/** The bundle of `runtime/worker.ts`. */
declare const WORKER_SOURCE: string;

/** The wording of the keys that start with `incomplete.`, for the page's first script. */
declare const EARLY_TEXTS: Record<import("./protocol").Language, Record<string, string>>;

/** The most that the core takes, from `sitemapcore/limits.py`. */
declare const MAX_INPUT_BYTES: number;

declare module "*.xml" {
  const text: string;
  export default text;
}

declare module "*.po" {
  /** The translations of each key: one, or one per plural form. */
  const catalogue: Record<string, string[]>;
  export default catalogue;
}
