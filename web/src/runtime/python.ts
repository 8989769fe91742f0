// Starts Pyodide from the payload and installs the core.

import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import type { Payload, Stage } from "./messages";
import { unpack } from "./unpack";

export async function startPython(
  payload: Payload,
  onStage: (stage: Stage) => void,
): Promise<PyodideAPI> {
  // Pyodide fetches its WebAssembly and its standard library; both are answered from memory.
  globalThis.fetch = async (address) => {
    const name = String(address).replace(/.*\//, "");
    return unpack(payload[name], name.endsWith(".wasm") ? "application/wasm" : "");
  };
  const wheels = Object.keys(payload).filter((name) => name.endsWith(".whl"));
  const installer = wheels.find((name) => name.startsWith("micropip-"));

  onStage("python");
  const pyodide = await loadPyodide({
    indexURL: "file:///payload/",
    createPyodideModule,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    // micropip runs straight from its wheel.
    env: { PYTHONPATH: `/tmp/${installer}` },
    async fsInit(fs) {
      for (const name of wheels) {
        fs.writeFile(`/tmp/${name}`, new Uint8Array(await unpack(payload[name]).arrayBuffer()));
      }
    },
  });

  onStage("install");
  const addresses = wheels.filter((name) => name !== installer).map((name) => `emfs:/tmp/${name}`);
  await pyodide.pyimport("micropip").install.callKwargs(pyodide.toPy(addresses), { deps: false });
  return pyodide;
}
