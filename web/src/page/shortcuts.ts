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

export function listenForShortcuts(shortcuts: Shortcuts): void {
  document.addEventListener("keydown", (event) => {
    const action = shortcutFor(event, shortcuts);
    // F8 means nothing to a text field.
    const fields = event.key === "F8" ? "" : `${TEXT_FIELD}, `;
    const hasOwnKeys = document.activeElement?.closest(`${fields}#robots, dialog`);
    // The browser's own saving would write the page, with the lines on screen, to the disk.
    if (!action || (hasOwnKeys && action !== shortcuts.save)) return;
    event.preventDefault();
    action();
  });
}
