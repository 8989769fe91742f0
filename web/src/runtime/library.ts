import type { PyodideAPI } from "pyodide";

/** The folder for Python's libraries. They are unpacked, since files are read faster than a zip. */
export const LIBRARY = "/library";

export function writeFiles(fs: PyodideAPI["FS"], files: Record<string, Uint8Array>): void {
  const folders = new Set(Object.keys(files).map((path) => path.replace(/[^/]*$/, "")));
  for (const folder of folders) fs.mkdirTree(`${LIBRARY}/${folder}`);
  for (const [path, content] of Object.entries(files)) fs.writeFile(`${LIBRARY}/${path}`, content);
}
