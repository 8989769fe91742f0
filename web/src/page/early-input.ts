// What the user did on a slow connection, before the main script had started. See `early.ts`.

export interface Pasted {
  text: string;
  files: File[];
}

export function pastedIn({ clipboardData }: ClipboardEvent): Pasted {
  // Cells copied from a spreadsheet come with a picture of themselves.
  const richText = clipboardData?.types.includes("text/html");
  const files = richText ? [] : [...(clipboardData?.files ?? [])];
  return { text: clipboardData?.getData("text/plain") ?? "", files };
}

export type EarlyInput = Pasted & { focused: boolean };

declare global {
  /** Ends the first script's work. Call before the editor's stand-in is cleared away. */
  var takeEarlyInput: () => EarlyInput;
}
