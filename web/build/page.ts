// Builds the page. `build.py` runs it as: page.ts OUTPUT CORE_WHEEL OTHER_WHEEL...

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { bundle } from "./bundle";
import { readCatalogue, readCatalogues } from "./catalogue";
import { inWeb, writeAtomically } from "./files";
import { neededFiles } from "./imports";
import { licences } from "./licences";
import { limit } from "./limits";
import { payloadMarkup } from "./payload";
import { AS_WRITTEN, precompile, STRIPPED, zipped } from "./precompile";
import { prepare } from "./preparing";
import { fillTemplate } from "./template";

const [output = "", core = "", ...others] = process.argv.slice(2);
const wheels = Object.fromEntries([core, ...others].map((w) => [basename(w), readFileSync(w)]));
const fromPyodide = (name: string) => readFileSync(inWeb(`node_modules/pyodide/${name}`));

const stdlib = fromPyodide("python_stdlib.zip");
const isNeeded = neededFiles([stdlib, ...Object.values(wheels)]);

const styles = await bundle("src/styles/main.css");
const emscripten = await bundle("node_modules/pyodide/pyodide.asm.mjs", {
  globalName: "emscripten",
  define: { "import.meta.url": '""' },
});
const early = await bundle("src/early.ts", {
  charset: "utf8",
  define: { CATALOGUES: JSON.stringify(readCatalogues((key) => key.startsWith("incomplete."))) },
});
const template = readFileSync(inWeb("index.html"), "utf8");
const translatesTemplate = (key: string, language: string) =>
  language !== "en" && (template.includes(`="${key}"`) || key === "startup.stand-in");
const wording = await bundle("src/early-wording.ts", {
  charset: "utf8",
  define: { CATALOGUES: JSON.stringify(readCatalogues(translatesTemplate)) },
});
const worker = await bundle("src/runtime/worker.ts", { format: "esm" });
const script = await bundle("src/main.ts", {
  charset: "utf8",
  define: {
    // The name stands in stack traces, in place of the worker's long data: address.
    WORKER_SOURCE: JSON.stringify(`${worker.code}//# sourceURL=worker.js`),
    CATALOGUES: JSON.stringify(readCatalogues(() => true)),
    MAX_INPUT_BYTES: limit("MAX_INPUT_BYTES"),
  },
});

const libraries = {};
for (const archive of [stdlib, ...others.map((path) => readFileSync(path))]) {
  Object.assign(libraries, await precompile(archive, STRIPPED, isNeeded));
}
const compiledCore = await precompile(readFileSync(core), AS_WRITTEN, isNeeded);
const { library, wheel } = await prepare(libraries, compiledCore);

// The files are in the order in which the worker needs them.
const files: Record<string, Uint8Array> = {
  "pyodide.asm.js": Buffer.from(emscripten.code),
  "pyodide.asm.wasm": fromPyodide("pyodide.asm.wasm"),
  // Pyodide asks for this one, but finds the standard library in the next.
  "python_stdlib.zip": zipped({}),
  "library.zip": zipped(library),
  // micropip hashes the wheel, which takes longer than unpacking it.
  [basename(core)]: zipped(wheel, 9),
};

const page = fillTemplate(template, {
  texts: readCatalogue("en"),
  early: early.code,
  styles: styles.code,
  wording: wording.code,
  script: script.code,
  payload: await payloadMarkup(files),
  licences: licences([...script.inputs, ...worker.inputs], wheels),
});
writeAtomically(output, page);
