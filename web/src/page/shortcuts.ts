// Keys that work wherever the focus is, so that a fix made by a button can be undone at once.

interface Shortcuts {
  undo(): void;
  redo(): void;
  step(forward: boolean): void;
}

function shortcutFor(event: KeyboardEvent, shortcuts: Shortcuts): (() => void) | null {
  if (event.key === "F8") return () => shortcuts.step(!event.shiftKey);
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return null;
  // On a keyboard without Latin letters, the key's position says what is meant.
  const letter = /^[a-z]$/i.test(event.key)
    ? event.key.toUpperCase()
    : event.code.replace("Key", "");
  if (letter === "Z") return event.shiftKey ? shortcuts.redo : shortcuts.undo;
  return letter === "Y" && event.ctrlKey ? shortcuts.redo : null;
}

export function listenForShortcuts(shortcuts: Shortcuts): void {
  document.addEventListener("keydown", (event) => {
    const hasOwnKeys = document.activeElement?.closest(
      "input:not([type=checkbox]), #robots, dialog",
    );
    const action = hasOwnKeys ? null : shortcutFor(event, shortcuts);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
