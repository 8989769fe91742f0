// Starts Pyodide from the page's payload and installs the core.

import { loadPyodide, type PyodideAPI } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import type { Inbox } from "./inbox";
import type { Stage } from "./messages";

const INSTALLER = "/tmp/micropip.whl";

export async function startPython(
  inbox: Inbox,
  onStage: (stage: Stage) => void,
): Promise<PyodideAPI> {
  // Pyodide fetches its WebAssembly and its standard library; both are answered from memory.
  globalThis.fetch = async (address) => {
    const content = await inbox.take(String(address).replace(/.*\//, ""));
    return new Response(content, { headers: { "Content-Type": "application/wasm" } });
  };
  reportFailedInstantiation();

  // Bundled in, this script would make the worker's address so long that it costs a fifth of the
  // start. WebKit does not let the worker import it from a blob, so it is evaluated.
  const script = new TextDecoder().decode(await inbox.take("pyodide.asm.js"));
  const addresses: string[] = [];
  const pyodide = await loadPyodide({
    indexURL: "file:///payload/",
    createPyodideModule: new Function(`${script}return emscripten.default`)(),
    lockFileContents: JSON.stringify({ info, packages: {} }),
    // micropip runs straight from its wheel.
    env: { PYTHONPATH: INSTALLER },
    async fsInit(fs) {
      for (const name of await inbox.wheels()) {
        const path = name.startsWith("micropip-") ? INSTALLER : `/tmp/${name}`;
        fs.writeFile(path, new Uint8Array(await inbox.take(name)));
        if (path !== INSTALLER) addresses.push(`emfs:${path}`);
      }
      onStage("python");
    },
  });

  onStage("install");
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
