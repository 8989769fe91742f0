// Starts Pyodide from the page's payload and installs the core.

import { unzipSync } from "fflate";
import { loadPyodide, type PyodideAPI } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import type { Inbox } from "./inbox";
import { LIBRARY, writeFiles } from "./library";
import type { Stage } from "./messages";

export async function startPython(
  inbox: Inbox,
  onStage: (stage: Stage) => void,
): Promise<PyodideAPI> {
  answerFromMemory(inbox);

  // Bundled in, this script would make the worker's address so long that it costs a fifth of the
  // start. WebKit does not let the worker import it from a blob, so it is evaluated.
  const script = new TextDecoder().decode(await inbox.take("pyodide.asm.js"));
  const addresses: string[] = [];
  const pyodide = await loadPyodide({
    indexURL: "file:///payload/",
    createPyodideModule: new Function(`${script}return emscripten.default`)(),
    lockFileContents: JSON.stringify({ info, packages: {} }),
    env: { PYTHONPATH: LIBRARY },
    async fsInit(fs) {
      writeFiles(fs, unzipSync(new Uint8Array(await inbox.take("library.zip"))));
      for (const name of await inbox.wheels()) {
        fs.writeFile(`/tmp/${name}`, new Uint8Array(await inbox.take(name)));
        addresses.push(`emfs:/tmp/${name}`);
      }
      onStage("python");
    },
  });

  onStage("install");
  await pyodide.pyimport("micropip").install.callKwargs(pyodide.toPy(addresses), { deps: false });
  return pyodide;
}

/** Answers Pyodide's requests from the payload. A real `Response` would copy each file. */
function answerFromMemory(inbox: Inbox): void {
  globalThis.fetch = async (address) => {
    const buffer = await inbox.take(String(address).replace(/.*\//, ""));
    return { ok: true, arrayBuffer: async () => buffer } as Response;
  };
  WebAssembly.instantiateStreaming = (response, imports) => {
    const instance = Promise.resolve(response)
      .then((answer) => answer.arrayBuffer())
      .then((code) => WebAssembly.instantiate(code, imports));
    // Pyodide only logs this failure and then waits for ever.
    instance.catch(reportError);
    return instance;
  };
}
