// The licence notices of everything that is bundled into the page.

import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { inWeb } from "./files";

const LICENCE = /(^|\/)(LICEN[CS]E|COPYING|NOTICE)[^/]*$/i;
const HOME = /^(?:Home-page:|Project-URL: (?:Homepage|Source),) (\S+)/m;

type Text = [path: string, text: string];

/**
 * The text of all licence notices. `inputs` are the files that esbuild bundled, and `wheels` the
 * Python packages by file name.
 */
export function licences(inputs: string[], wheels: Record<string, Uint8Array>): string {
  const notices = [
    ...Object.entries(wheels).map(([file, wheel]) => wheelNotice(file, wheel)),
    ...npmPackages(inputs).map(npmNotice),
    ...copiedNotices(),
  ];
  return notices.map((notice) => notice.trim()).join(`\n\n${"#".repeat(40)}\n\n`);
}

/** The notices that no package ships: of Pyodide, what is compiled into it, and vendored code. */
function copiedNotices(): string[] {
  // Without the ending, a component sorts before its parts: `python`, then `python-expat`.
  const names = readdirSync(inWeb("build/licences")).map((file) => basename(file, ".txt"));
  return names.sort().map((name) => read(`build/licences/${name}.txt`));
}

function wheelNotice(file: string, wheel: Uint8Array): string {
  const texts = (pattern: RegExp) =>
    Object.entries(unzipSync(wheel, { filter: ({ name }) => pattern.test(name) })).map(
      ([path, bytes]): Text => [path, strFromU8(bytes)],
    );
  // The page carries bytecode, so the Mozilla licence obliges it to say where the source is.
  const source = texts(/\.dist-info\/METADATA$/)[0]?.[1].match(HOME)?.[1];
  return packageNotice(file.split("-", 2).join(" "), texts(LICENCE), source);
}

function npmPackages(inputs: string[]): string[] {
  const folders = inputs.flatMap((path) => path.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  return [...new Set(folders)].filter((folder) => !folder.endsWith("/pyodide")).sort();
}

function npmNotice(folder: string): string {
  const { name, version } = JSON.parse(read(`${folder}/package.json`));
  const files = readdirSync(inWeb(folder)).filter((file) => LICENCE.test(file));
  const texts = files.map((file): Text => [file, read(`${folder}/${file}`)]);
  return packageNotice(`${name} ${version}`, texts);
}

/** A package's notice, laid out like the files in `build/licences`. */
function packageNotice(title: string, texts: Text[], source?: string): string {
  if (texts.length === 0) throw new Error(`${title} has no licence file`);
  const parts = texts.map(([path, text]) => `Origin: ${title}, ${path}\n\n${text.trimEnd()}`);
  return [source ? `${title}\nSource: ${source}` : title, ...parts].join("\n\n");
}

function read(path: string): string {
  return readFileSync(inWeb(path), "utf8");
}
