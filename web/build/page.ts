// Builds the page. `build.py` runs it as: page.ts OUTPUT CORE_WHEEL OTHER_WHEEL...

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { bundle } from "./bundle";
import { readCatalogue } from "./catalogue";
import { inWeb, writeAtomically } from "./files";
import { licences } from "./licences";
import { limit } from "./limits";
import { payloadMarkup } from "./payload";
import { AS_WRITTEN, precompile, STRIPPED } from "./precompile";
import { checkImports, isKept } from "./stdlib";
import { fillTemplate } from "./template";

const [output = "", core = "", ...others] = process.argv.slice(2);
const wheels = Object.fromEntries([core, ...others].map((w) => [basename(w), readFileSync(w)]));
const fromPyodide = (name: string) => readFileSync(inWeb(`node_modules/pyodide/${name}`));

const stdlib = fromPyodide("python_stdlib.zip");
checkImports(readFileSync(core), stdlib);

const styles = await bundle("src/styles/main.css");
const emscripten = await bundle("node_modules/pyodide/pyodide.asm.mjs", {
  globalName: "emscripten",
  define: { "import.meta.url": '""' },
});
const worker = await bundle("src/runtime/worker.ts", { format: "esm" });
const script = await bundle("src/main.ts", {
  charset: "utf8",
  define: {
    // The name stands in stack traces, in place of the worker's long data: address.
    WORKER_SOURCE: JSON.stringify(`${worker.code}//# sourceURL=worker.js`),
    MAX_INPUT_BYTES: limit("MAX_INPUT_BYTES"),
  },
});

// In the order in which the worker needs them.
const files: Record<string, Uint8Array> = {
  "pyodide.asm.js": Buffer.from(emscripten.code),
  "pyodide.asm.wasm": fromPyodide("pyodide.asm.wasm"),
  "python_stdlib.zip": await precompile(stdlib, STRIPPED, isKept),
};
for (const [name, wheel] of Object.entries(wheels)) {
  files[name] = await precompile(wheel, name === basename(core) ? AS_WRITTEN : STRIPPED);
}

const page = fillTemplate(readFileSync(inWeb("index.html"), "utf8"), {
  texts: readCatalogue(inWeb("locales/en.po")),
  styles: styles.code,
  script: script.code,
  payload: await payloadMarkup(files),
  licences: licences([...script.inputs, ...worker.inputs], wheels),
});
writeAtomically(output, page);
