// Compiling Python takes most of a stock Pyodide's start, so the page carries bytecode instead.

import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { strFromU8, unzipSync, zipSync } from "fflate";
import { loadPyodide, version } from "pyodide";
import type { PyCallable } from "pyodide/ffi";
import { inWeb, writeAtomically } from "./files";

const CACHE = inWeb("../.cache/bytecode");
const COMPILER = readFileSync(inWeb("build/bytecode.py"), "utf8");
/** Cached bytecode is good until Pyodide, the compiler or this file changes. */
const RECIPE = version + COMPILER + readFileSync(new URL(import.meta.url), "utf8");

/** Python's levels of optimisation. The second drops assertions and docstrings. */
export const AS_WRITTEN = 0;
export const STRIPPED = 2;

let compiler: Promise<PyCallable> | undefined;

/** The files of a zip archive without those that `keep` refuses, and with `.pyc` in place of `.py`. */
export async function precompile(
  archive: Uint8Array,
  optimize: number,
  keep: (name: string) => boolean,
): Promise<Record<string, Uint8Array>> {
  const files: Record<string, Uint8Array> = {};
  const members = unzipSync(archive, { filter: ({ name }) => keep(name) });
  for (const [name, content] of Object.entries(members)) {
    if (name.endsWith(".py")) files[`${name}c`] = await bytecode(name, content, optimize);
    else files[name] = content;
  }
  return files;
}

/** Makes a zip. By default it is not compressed, since the whole payload is gzipped later. */
export function zipped(files: Record<string, Uint8Array>, level: 0 | 9 = 0): Uint8Array {
  return zipSync(files, { level, mtime: "2000-01-01T00:00" });
}

export async function bytecode(
  name: string,
  source: Uint8Array,
  optimize: number,
): Promise<Uint8Array> {
  const key = createHash("sha256")
    .update(`${RECIPE} ${optimize} ${name} `)
    .update(source)
    .digest("hex");
  const cached = `${CACHE}/${key}.pyc`;
  if (!existsSync(cached)) writeAtomically(cached, await compile(name, source, optimize));
  return readFileSync(cached);
}

/** Compiles a module in Pyodide itself, since bytecode belongs to one version of Python. */
async function compile(name: string, source: Uint8Array, optimize: number): Promise<Uint8Array> {
  // Tracebacks keep their lines and lose their columns, which are a tenth of the bytecode.
  compiler ??= loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } }).then((pyodide) =>
    pyodide.runPython(`${COMPILER}\nbytecode`),
  );
  return (await compiler)(name, strFromU8(source), optimize).toJs();
}
