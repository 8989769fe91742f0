// Works out which Python modules the page can come to import. It carries no others.

import { strFromU8, unzipSync } from "fflate";

const names = (list: string) => list.split(/\s+/);

/** What the worker imports, and what Python's compiled parts import by name. */
const ROOTS = names(`micropip sitemapcore.bridge
  _pylong _strptime _sysconfigdata__emscripten_wasm32-emscripten annotationlib copyreg linecache
  numbers traceback typing warnings`);

/** Packages whose modules are looked up by name. Any text can name a codec, for instance. */
const WHOLE = names("_pyodide encodings pyodide sitemapcore.site.hosts");

/** The interpreter has these built in, and never reads their files. */
const FROZEN = names(`_collections_abc _sitebuiltins abc codecs genericpath importlib._bootstrap
  importlib._bootstrap_external importlib.machinery importlib.util io ntpath os posixpath site stat`);

/**
 * What libraries import only on paths that the page never takes, or can do without: their own
 * command lines and tests, debuggers, processes, the network, and compression other than deflate.
 */
const LEFT_OUT = names(`_pydatetime _pydecimal _pyrepl _threading_local argparse bz2 code
  compression.bz2 compression.lzma compression.zstd concurrent.futures.interpreter
  concurrent.futures.process ctypes defusedxml.cElementTree defusedxml.expatbuilder
  defusedxml.expatreader defusedxml.minidom defusedxml.pulldom defusedxml.sax defusedxml.xmlrpc
  doctest email.generator email.policy encodings.bz2_codec encodings.mbcs encodings.oem fractions
  getopt http lzma micropip._compat._compat_not_in_pyodide mimetypes multiprocessing pdb pickle
  plistlib pprint py_compile pydoc pyodide._nodesock_transport pyodide.console ssl statistics
  tracemalloc unittest urllib.request webbrowser`);

const STATEMENT =
  /(?<=(?:^|[:;])( *))(?:from +([\w.]+) +import\b *(\([^)]*\)|(?:\\\n|.)*)|import +(.*))/gm;

interface Module {
  path: string;
  source: string;
}

/** Gives a test of whether the page needs a path in the archives. Data files always pass. */
export function neededFiles(archives: Uint8Array[]): (path: string) => boolean {
  const modules = new Map(archives.flatMap(modulesOf));
  const missing = ROOTS.filter((name) => !modules.has(name));
  if (missing.length > 0) throw new Error(`No archive has ${missing.join(", ")}`);

  const whole = [...modules.keys()].filter((name) => isIn(WHOLE, name) && !isIn(LEFT_OUT, name));
  const reached = new Set([...ROOTS, ...whole].flatMap(withPackages));
  // A set's loop also visits what is added on the way.
  for (const importer of reached) {
    const module = modules.get(importer);
    for (const { name, always } of module ? importsOf(module) : []) {
      if (!isIn(LEFT_OUT, name)) for (const part of withPackages(name)) reached.add(part);
      else if (always || importer.startsWith("sitemapcore")) {
        throw new Error(`${importer} imports ${name}: take it off the list in build/imports.ts`);
      }
    }
  }
  for (const name of FROZEN) reached.delete(name);
  return (path) => {
    const name = moduleName(path);
    if (path.endsWith(".py")) return reached.has(name);
    // Only the wheel that micropip installs needs its description.
    if (path.includes(".dist-info/")) return path.startsWith("sitemapcore");
    return !path.endsWith("/") && !isIn(LEFT_OUT, name);
  };
}

function modulesOf(archive: Uint8Array): [string, Module][] {
  const sources = unzipSync(archive, { filter: ({ name }) => name.endsWith(".py") });
  return Object.entries(sources).map(([path, source]) => [
    moduleName(path),
    { path, source: strFromU8(source) },
  ]);
}

/** What a module imports, in functions too. `from a import b` may mean `a.b`, so that is listed. */
function importsOf({ path, source }: Module) {
  return [...source.matchAll(STATEMENT)].flatMap(([, indent, from, members, plain]) => {
    const list = (members ?? plain ?? "").replace(/#.*|\s+as\s+\w+/g, "");
    const listed = list.match(/[\w.]+/g) ?? [];
    const base = from && absolute(from, path);
    const found = base ? [base, ...listed.map((member) => `${base}.${member}`)] : listed;
    return found.map((name) => ({ name, always: !indent }));
  });
}

function absolute(name: string, importerPath: string): string {
  const dots = name.search(/[^.]|$/);
  if (dots === 0) return name;
  return [...importerPath.split("/").slice(0, -dots), name.slice(dots)].filter(Boolean).join(".");
}

function moduleName(path: string): string {
  return path.replace(/(\/__init__)?\.py$/, "").replaceAll("/", ".");
}

/** `a.b.c` cannot be imported without `a` and `a.b`. */
function withPackages(name: string): string[] {
  return name.split(".").map((_, index, parts) => parts.slice(0, index + 1).join("."));
}

function isIn(packages: string[], name: string): boolean {
  return withPackages(name).some((part) => packages.includes(part));
}
