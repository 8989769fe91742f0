// The parts of Python's standard library that the page leaves out.

import { strFromU8, unzipSync } from "fflate";

const LEFT_OUT = new Set(
  `__hello__ __phello__ _pydatetime _pyio _pyrepl antigravity bdb cProfile cmd compileall ctypes
  doctest ftplib imaplib mailbox modulefinder multiprocessing optparse pdb pickletools plistlib
  poplib profile pstats pty pyclbr pydoc shelve smtplib socketserver sqlite3 tabnanny this timeit
  trace tty unittest wave wsgiref xmlrpc zipapp`.split(/\s+/),
);

export function isKept(path: string): boolean {
  return !LEFT_OUT.has(path.replace(/[/.].*/, ""));
}

/** Fails the build, rather than the page, if the wheel imports a module that is left out. */
export function checkImports(wheel: Uint8Array): void {
  const sources = unzipSync(wheel, { filter: ({ name }) => name.endsWith(".py") });
  for (const [name, source] of Object.entries(sources)) {
    for (const [, module = ""] of strFromU8(source).matchAll(/^ *(?:from|import) (\w+)/gm)) {
      if (LEFT_OUT.has(module)) {
        throw new Error(`${name} imports ${module}: take it off the list in web/build/stdlib.ts`);
      }
    }
  }
}
