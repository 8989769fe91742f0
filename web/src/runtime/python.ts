// Starts Pyodide from the page's payload and installs the core.

import { loadPyodide, type PyodideAPI } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import type { Deliveries, Stage } from "./messages";

export async function startPython(
  deliveries: Deliveries,
  onStage: (stage: Stage) => void,
): Promise<PyodideAPI> {
  function receive(name: string): Promise<ArrayBuffer> {
    const port = deliveries[name];
    if (!port) throw new Error(`This copy of the page is incomplete: it lacks ${name}.`);
    return new Promise((resolve) => {
      port.onmessage = ({ data }) => resolve(data);
    });
  }

  // Pyodide fetches its WebAssembly and its standard library; both are answered from memory.
  globalThis.fetch = async (address) => {
    const content = await receive(String(address).replace(/.*\//, ""));
    return new Response(content, { headers: { "Content-Type": "application/wasm" } });
  };
  reportFailedInstantiation();

  // Bundled in, this script would make the worker's address so long that it costs a fifth of the
  // start. WebKit does not let the worker import it from a blob, so it is evaluated.
  const script = new TextDecoder().decode(await receive("pyodide.asm.js"));
  const wheels = Object.keys(deliveries).filter((name) => name.endsWith(".whl"));
  const installer = wheels.find((name) => name.startsWith("micropip-"));
  const pyodide = await loadPyodide({
    indexURL: "file:///payload/",
    createPyodideModule: new Function(`${script}return emscripten.default`)(),
    lockFileContents: JSON.stringify({ info, packages: {} }),
    // micropip runs straight from its wheel.
    env: { PYTHONPATH: `/tmp/${installer}` },
    async fsInit(fs) {
      for (const name of wheels) fs.writeFile(`/tmp/${name}`, new Uint8Array(await receive(name)));
      onStage("python");
    },
  });

  onStage("install");
  const addresses = wheels.filter((name) => name !== installer).map((name) => `emfs:/tmp/${name}`);
  await pyodide.pyimport("micropip").install.callKwargs(pyodide.toPy(addresses), { deps: false });
  return pyodide;
}

/** Pyodide only logs this failure and then waits for ever. */
function reportFailedInstantiation(): void {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (source, imports) => {
    const instance = instantiate(source, imports);
    instance.catch(reportError);
    return instance;
  };
}
