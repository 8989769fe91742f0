// Builds the page. `build.py` runs it as: page.ts OUTPUT REFERENCE_JSON CORE_WHEEL OTHER_WHEEL...

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { bundle } from "./bundle";
import { readCatalogue } from "./catalogue";
import { inWeb, writeAtomically } from "./files";
import { licences } from "./licences";
import { payloadMarkup } from "./payload";
import { precompile } from "./precompile";
import { checkImports, isKept } from "./stdlib";
import { fillTemplate } from "./template";

const [output = "", reference = "", core = "", ...others] = process.argv.slice(2);
const wheels = Object.fromEntries([core, ...others].map((w) => [basename(w), readFileSync(w)]));
const fromPyodide = (name: string) => readFileSync(inWeb(`node_modules/pyodide/${name}`));

checkImports(readFileSync(core));

const [styles, script, worker] = await Promise.all([
  bundle("src/styles/main.css"),
  bundle("src/main.ts", "iife", { "virtual:reference": reference }),
  bundle("src/runtime/worker.ts", "esm"),
]);

const files: Record<string, string | Uint8Array> = {
  // The name stands in stack traces, in place of the worker's enormous data: address.
  "worker.js": `${worker.code}//# sourceURL=worker.js`,
  "pyodide.asm.wasm": fromPyodide("pyodide.asm.wasm"),
  "python_stdlib.zip": await precompile(fromPyodide("python_stdlib.zip"), isKept),
};
for (const [name, wheel] of Object.entries(wheels)) files[name] = await precompile(wheel);

const page = fillTemplate(readFileSync(inWeb("index.html"), "utf8"), {
  texts: readCatalogue(inWeb("locales/en.po")),
  styles: styles.code,
  script: script.code,
  payload: await payloadMarkup(files),
  licences: licences([...script.inputs, ...worker.inputs], wheels),
});
writeAtomically(output, page);
