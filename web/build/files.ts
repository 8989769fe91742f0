import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";

/** The absolute path of something in `web/`. */
export function inWeb(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

/** Writes by renaming, so that a browser or another build never sees the file half written. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, content);
  renameSync(`${path}.${process.pid}`, path);
}
