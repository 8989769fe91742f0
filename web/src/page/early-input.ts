// What the user did on a slow connection, before the main script had started. See `early.ts`.

import type { Pasted } from "./clipboard";

export type EarlyInput = Pasted & { focused: boolean };

declare global {
  /** Ends the first script's work. Call before the editor's stand-in is cleared away. */
  var takeEarlyInput: () => EarlyInput;
}
