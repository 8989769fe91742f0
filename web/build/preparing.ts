import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { LIBRARY, writeFiles } from "../src/runtime/library";
import { inWeb } from "./files";
import { bytecode, STRIPPED } from "./precompile";

type Files = Record<string, Uint8Array>;

/** Runs `preparing.py` on the library and the wheel, and gives both back ready for a quick start. */
export async function prepare(library: Files, wheel: Files) {
  const pyodide = await loadPyodide({
    env: { PYTHONPATH: LIBRARY },
    fsInit: async (fs) => writeFiles(fs, { ...library, ...wheel }),
  });
  pyodide.runPython(read("build/preparing.py").toString());
  const { bundled, patterns } = pyodide.pyimport("__main__");
  const withBundle = (files: Files): Files =>
    bundled(Object.keys(files)).toJs({ dict_converter: Object.fromEntries });
  const startup = read("src/runtime/sitecustomize.py");

  return {
    wheel: withBundle(wheel),
    library: {
      ...withBundle(library),
      "sitecustomize.pyc": await bytecode("sitecustomize.py", startup, STRIPPED),
      "patterns.marshal": patterns(read("examples/passing.xml").toString()).toJs(),
    },
  };
}

function read(path: string): Buffer {
  return readFileSync(inWeb(path));
}
