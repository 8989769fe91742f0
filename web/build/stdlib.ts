// The parts of Python's standard library that the page leaves out.

import { strFromU8, unzipSync } from "fflate";

const LEFT_OUT = `__hello__ __phello__ _pydatetime _pyio _pyrepl _ssl antigravity bdb bz2 cProfile
  cmd compileall compression.bz2 compression.lzma compression.zstd concurrent.futures.interpreter
  concurrent.futures.process concurrent.interpreters configparser ctypes doctest email.mime
  encodings.bz2_codec fileinput fractions ftplib getopt getpass http imaplib logging.config
  logging.handlers lzma mailbox mimetypes modulefinder multiprocessing netrc optparse pdb
  pickletools plistlib poplib profile pstats pty pyclbr pydoc sched shelve smtplib socketserver
  sqlite3 ssl statistics symtable tabnanny this timeit trace tracemalloc tty unittest urllib.request
  urllib.robotparser uuid wave wsgiref xml.dom xml.sax xmlrpc zipapp zoneinfo`.split(/\s+/);

function isLeftOut(module: string): boolean {
  return LEFT_OUT.some((name) => `${module}.`.startsWith(`${name}.`));
}

export function isKept(path: string): boolean {
  return !path.endsWith("/__main__.py") && !isLeftOut(path.replaceAll("/", "."));
}

/** Fails the build, rather than the page, if the core can come to import what is left out. */
export function checkImports(core: Uint8Array, stdlib: Uint8Array): void {
  check(core, /^ *(?:from|import) ([\w.]+)/gm);
  // What the library imports inside a function, such as `pdb` for `breakpoint()`, may be missing.
  check(stdlib, /^(?:from|import) ([\w.]+)/gm);
}

function check(archive: Uint8Array, statement: RegExp): void {
  const sources = unzipSync(archive, { filter: ({ name }) => /\.py$/.test(name) && isKept(name) });
  for (const [name, source] of Object.entries(sources)) {
    for (const [, module = ""] of strFromU8(source).matchAll(statement)) {
      if (isLeftOut(module)) {
        throw new Error(`${name} imports ${module}: take it off the list in web/build/stdlib.ts`);
      }
    }
  }
}
