import type { PyodideAPI } from "pyodide";

/** The standard library, micropip and what the core needs. Python reads files faster than a zip. */
export const LIBRARY = "/library";

export function writeFiles(fs: PyodideAPI["FS"], files: Record<string, Uint8Array>): void {
  const folders = new Set(Object.keys(files).map((path) => path.replace(/[^/]*$/, "")));
  for (const folder of folders) fs.mkdirTree(`${LIBRARY}/${folder}`);
  for (const [path, content] of Object.entries(files)) fs.writeFile(`${LIBRARY}/${path}`, content);
}
