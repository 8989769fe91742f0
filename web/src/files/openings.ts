// Files that were chosen and are not open yet, because Python is starting or is still reading them.

import type { Handed } from "../runtime/messages";

/** Some files that the user has chosen, and that are being opened. */
export interface Opening {
  /** What the page calls them meanwhile: the first file, or its folder. */
  name: string;
  /** Whether they join the open files, or else replace them. */
  add: boolean;
  /** Whether the user has since done something that these files would wipe out. */
  isOvertaken: boolean;
}

/** The choices that are under way. They are opened one after another, in the order of choosing. */
export class Openings {
  private readonly pending = new Set<Opening>();
  private last = Promise.resolve();

  constructor(private readonly onChange: () => void) {}

  /** The latest choice that is still wanted. */
  get latest(): Opening | undefined {
    return [...this.pending].findLast(({ isOvertaken }) => !isOvertaken);
  }

  /** Queues uploads to be opened. `open` gets null if the browser could not list them. */
  enqueue(
    uploads: Handed[] | Promise<Handed[]>,
    add: boolean,
    open: (handed: Handed[] | null, opening: Opening) => Promise<void>,
  ): Promise<void> {
    const opening = { name: "", add, isOvertaken: false };
    const earlier = this.last;
    this.pending.add(opening);
    const run = async () => {
      const handed = await Promise.resolve(uploads).catch(() => null);
      opening.name = handed?.[0]?.name.split("/")[0] ?? "";
      this.onChange();
      await earlier;
      await open(handed, opening);
    };
    this.last = run().finally(() => {
      this.pending.delete(opening);
      this.onChange();
    });
    return this.last;
  }

  /** Gives up the choices that would replace the text and, with `addedToo`, the others as well. */
  overtake({ addedToo }: { addedToo: boolean }): void {
    for (const opening of this.pending) opening.isOvertaken ||= addedToo || !opening.add;
    if (this.pending.size > 0) this.onChange();
  }
}
