// The licence notices of everything that is bundled into the page.

import { readdirSync, readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { inWeb } from "./files";

const LICENCE = /(^|\/)(LICEN[CS]E|COPYING)[^/]*$/i;

/** `inputs` are the files that esbuild bundled, and `wheels` the Python packages by file name. */
export function licences(inputs: string[], wheels: Record<string, Uint8Array>): string {
  const notices = [
    ...Object.entries(wheels).flatMap(([name, wheel]) => wheelNotices(name, wheel)),
    ...npmPackages(inputs).map(npmNotice),
    // Pyodide's package has no notices, neither its own nor those of what it is compiled from.
    ...readdirSync(inWeb("build/licences")).map((name) => read(`build/licences/${name}`)),
  ];
  return notices.map((notice) => notice.trim()).join(`\n\n${"=".repeat(40)}\n\n`);
}

function wheelNotices(name: string, wheel: Uint8Array): string[] {
  const files = Object.entries(unzipSync(wheel, { filter: (file) => LICENCE.test(file.name) }));
  if (files.length === 0) throw new Error(`${name} has no licence file`);
  return files.map(([path, text]) => `${path}\n\n${strFromU8(text)}`);
}

function npmPackages(inputs: string[]): string[] {
  const folders = inputs.flatMap((path) => path.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  return [...new Set(folders)].filter((folder) => !folder.endsWith("/pyodide")).sort();
}

function npmNotice(folder: string): string {
  const { name, version } = JSON.parse(read(`${folder}/package.json`));
  const file = readdirSync(inWeb(folder)).find((file) => LICENCE.test(file));
  if (!file) throw new Error(`${name} has no licence file`);
  return `${name} ${version}\n\n${read(`${folder}/${file}`)}`;
}

function read(path: string): string {
  return readFileSync(inWeb(path), "utf8");
}
