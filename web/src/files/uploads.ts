// The files that the user hands over, from a picker or a drop.

import type { Checker } from "../checker";
import type { Handed } from "../runtime/messages";

export function fromPicker(files: Iterable<File>): Handed[] {
  return [...files].map((blob) => ({
    name: blob.webkitRelativePath || blob.name,
    inFolder: Boolean(blob.webkitRelativePath),
    blob,
  }));
}

/** Call during the event, after which the browser empties the transfer. */
export async function fromDrop(transfer: DataTransfer, checker: Checker): Promise<Handed[]> {
  const items = [...transfer.items].map((item) => ({
    file: item.getAsFile(),
    entry: item.webkitGetAsEntry(),
  }));
  const loose = items.flatMap(({ file, entry }) => (file && !entry?.isDirectory ? file : []));
  const folders = items.flatMap(({ entry }) => (entry?.isDirectory ? entry : []));
  const found = await Promise.all(folders.map((folder) => filesIn(folder, checker)));
  return [...fromPicker(loose), ...found.flat()];
}

function pathOf(entry: FileSystemEntry): string {
  return entry.fullPath.slice(1) + (entry.isDirectory ? "/" : "");
}

/** Level by level, so that the core can say which folders are not worth entering. */
async function filesIn(folder: FileSystemEntry, checker: Checker): Promise<Handed[]> {
  // The folder's own name gets it a refusal from the core, should it hold nothing that matters.
  const found: Handed[] = [{ name: pathOf(folder), inFolder: true, blob: new Blob() }];
  for (let level = [folder]; level.length > 0; ) {
    const entries = (await Promise.all(level.map(entriesOf))).flat();
    const matters = await checker.matter(entries.map(pathOf));
    const wanted = entries.filter((_, index) => matters?.[index]);
    level = wanted.filter(({ isDirectory }) => isDirectory);
    for (const entry of wanted.filter(({ isFile }) => isFile)) {
      const blob = await new Promise<File>((...ends) =>
        (entry as FileSystemFileEntry).file(...ends),
      );
      found.push({ name: pathOf(entry), inFolder: true, blob });
    }
  }
  return found;
}

async function entriesOf(folder: FileSystemEntry): Promise<FileSystemEntry[]> {
  const reader = (folder as FileSystemDirectoryEntry).createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (some.length === 0) return entries;
    entries.push(...some);
  }
}
