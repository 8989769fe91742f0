// What the user did on a slow connection, before this script had arrived. See `index.html`.

interface Pasted {
  text: string;
  files: File[];
}

export type EarlyInput = Pasted & { focused: boolean };

declare global {
  var pastedEarly: Pasted | undefined;
}

/** Call before the editor's stand-in is cleared away. */
export function takeEarlyInput(): EarlyInput {
  const standIn = document.querySelector<HTMLTextAreaElement>("#stand-in");
  const input = window.pastedEarly ?? { text: standIn?.value ?? "", files: [] };
  window.pastedEarly = undefined;
  document.onpaste = null;
  return { ...input, focused: standIn !== null && standIn === document.activeElement };
}
