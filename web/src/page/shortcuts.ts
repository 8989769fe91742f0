// Keys that work wherever the focus is, so that a fix made by a button can be undone at once.

import { TEXT_FIELD } from "./dom";

interface Shortcuts {
  undo(): void;
  redo(): void;
  save(): void;
  fix(): void;
  step(forward: boolean): void;
}

function shortcutFor(event: KeyboardEvent, shortcuts: Shortcuts): (() => void) | null {
  if (event.key === "F8") return () => shortcuts.step(!event.shiftKey);
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return null;
  if (event.key === ".") return shortcuts.fix;
  // On a keyboard without Latin letters, the key's position says what is meant.
  const letter = /^[a-z]$/i.test(event.key)
    ? event.key.toUpperCase()
    : event.code.replace("Key", "");
  if (letter === "S") return shortcuts.save;
  if (letter === "Z") return event.shiftKey ? shortcuts.redo : shortcuts.undo;
  return letter === "Y" && event.ctrlKey ? shortcuts.redo : null;
}

/** `revision` gives a number that changes with every change that Undo could take back. */
export function listenForShortcuts(shortcuts: Shortcuts, revision: () => number): void {
  let revisionAtTyping: number | undefined;
  document.addEventListener("input", ({ target }) => {
    if ((target as Element).matches(TEXT_FIELD)) revisionAtTyping = revision();
  });

  /** The places where the focus keeps a shortcut's keys from the page. */
  function keptBy(action: () => void): string {
    if (action === shortcuts.fix) return `${TEXT_FIELD}, #robots, dialog`;
    // A field undoes its typing only while that is the latest thing that was done.
    const isHistory = action === shortcuts.undo || action === shortcuts.redo;
    if (isHistory) return revisionAtTyping === revision() ? `${TEXT_FIELD}, dialog` : "dialog";
    return "#robots, dialog";
  }

  document.addEventListener("keydown", (event) => {
    const action = shortcutFor(event, shortcuts);
    if (!action) return;
    // The browser's own saving would write the page, with the lines on screen, to the disk.
    if (action !== shortcuts.save && document.activeElement?.closest(keptBy(action))) return;
    event.preventDefault();
    action();
  });
}
