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

/** A dropped folder, whose path ends in a slash, or a file in one. */
type Item = { path: string; list(): Promise<Item[]> } | { path: string; file(): Promise<Blob> };

/** Chromium's newer way to read a dropped folder. It refuses the older one to a page from disk. */
interface WithHandle {
  getAsFileSystemHandle?(): Promise<FileSystemHandle>;
}

/** The files of a drop. Call this during the event, after which the browser empties `transfer`. */
export async function fromDrop(transfer: DataTransfer, checker: Checker): Promise<Handed[]> {
  const loose: File[] = [];
  const folders: (Promise<Item> | Item)[] = [];
  for (const item of transfer.items) {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) {
      const handle = (item as WithHandle).getAsFileSystemHandle?.();
      folders.push(handle?.then((folder) => ofHandle(folder, "")) ?? ofEntry(entry));
    } else if (file) {
      loose.push(file);
    }
  }
  const found = await Promise.all(folders.map(async (folder) => filesIn(await folder, checker)));
  return [...fromPicker(loose), ...found.flat()];
}

/** Lists a folder level by level, so that the core can say which folders are not worth entering. */
async function filesIn(folder: Item, checker: Checker): Promise<Handed[]> {
  // The folder itself is listed too, so that the core can name it if it holds no sitemap.
  const found: Handed[] = [{ name: folder.path, inFolder: true, blob: new Blob() }];
  for (let level = [folder]; level.length > 0; ) {
    const lists = await Promise.all(level.map((item) => ("list" in item ? item.list() : [])));
    const items = lists.flat();
    const matters = await checker.matter(items.map(({ path }) => path));
    level = items.filter((_, index) => matters?.[index]);
    for (const item of level) {
      if ("file" in item) found.push({ name: item.path, inFolder: true, blob: await item.file() });
    }
  }
  return found;
}

function ofHandle(handle: FileSystemHandle, parent: string): Item {
  const path = parent + handle.name;
  if (handle instanceof FileSystemFileHandle) return { path, file: () => handle.getFile() };
  const list = async () => {
    const items: Item[] = [];
    for await (const child of (handle as FileSystemDirectoryHandle).values()) {
      items.push(ofHandle(child, `${path}/`));
    }
    return items;
  };
  return { path: `${path}/`, list };
}

function ofEntry(entry: FileSystemEntry): Item {
  const path = entry.fullPath.slice(1);
  if (entry.isFile) {
    return {
      path,
      file: () => new Promise((...ends) => (entry as FileSystemFileEntry).file(...ends)),
    };
  }
  const list = async () => {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const items: Item[] = [];
    for (;;) {
      const some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
      if (some.length === 0) return items;
      items.push(...some.map(ofEntry));
    }
  };
  return { path: `${path}/`, list };
}
