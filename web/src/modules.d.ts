// What the build puts in: constants, and the files that are not TypeScript.

/** The bundle of `runtime/worker.ts`. */
declare const WORKER_SOURCE: string;

/**
 * The translations of each key: one, or one per plural form. The page's early scripts are given
 * only the keys that they need.
 */
declare const CATALOGUES: Record<import("./protocol").Language, Record<string, string[]>>;

/** The most that the core takes, from `sitemapcore/limits.py`. */
declare const MAX_INPUT_BYTES: number;

declare module "*.xml" {
  const text: string;
  export default text;
}
