// Starts Pyodide on the unpacked payload in a folder, and runs the Python on standard input there.

import { text } from "node:stream/consumers";
import { loadPyodide } from "../web/node_modules/pyodide/pyodide.mjs";

const folder = process.argv[2];
const pyodide = await loadPyodide({
  stdLibURL: `${folder}/python_stdlib.zip`,
  env: { PYTHONPATH: "/library" },
  fsInit(fs, { sitePackages }) {
    fs.mkdir("/library");
    fs.mount(fs.filesystems.NODEFS, { root: `${folder}/library` }, "/library");
    fs.mount(fs.filesystems.NODEFS, { root: `${folder}/core` }, sitePackages);
  },
});
try {
  pyodide.runPython(await text(process.stdin));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
