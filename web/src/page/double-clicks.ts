// A button may take its row or its menu away, and then another one slides under the pointer.

/** Buttons that stay in place after a click, but then stand for the next finding or file. */
const REUSED = "[data-fix], [data-closes]";

/** Drops the second click of a double click if it would press another button than the first. */
export function guardDoubleClicks(): void {
  let first: Element | null = null;
  const listener = (event: MouseEvent) => {
    const pressed = event.target instanceof Element ? event.target.closest("button") : null;
    if (event.detail <= 1) {
      first = pressed;
    } else if (event.detail === 2 && first && (pressed !== first || first.matches(REUSED))) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  window.addEventListener("click", listener, { capture: true });
  // Otherwise the second press would select a word, or move the focus.
  window.addEventListener("mousedown", listener, { capture: true });
}
