import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { LIBRARY, writeFiles } from "../src/runtime/library";
import { inWeb } from "./files";

/** Runs `rehearsal.py` on the files that the page carries, which come before Pyodide's own. */
export async function compiledPatterns(files: Record<string, Uint8Array>): Promise<Uint8Array> {
  const pyodide = await loadPyodide({
    env: { PYTHONPATH: LIBRARY },
    fsInit: async (fs) => writeFiles(fs, files),
  });
  const rehearse = pyodide.runPython(`${read("build/rehearsal.py")}\nrehearse`);
  return rehearse(read("examples/passing.xml")).toJs();
}

function read(path: string): string {
  return readFileSync(inWeb(path), "utf8");
}
