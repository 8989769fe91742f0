// A fix takes its row away, and something else slides under the pointer.

/** Drops the later clicks of a double click that began on a button marked with `data-fix`. */
export function fixOncePerDoubleClick(): void {
  let beganOnFix = false;
  const listener = (event: MouseEvent) => {
    if (event.detail <= 1) {
      beganOnFix = event.target instanceof Element && event.target.closest("[data-fix]") !== null;
    } else if (beganOnFix) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  window.addEventListener("click", listener, { capture: true });
  // Otherwise the second press would select a word, or move the focus.
  window.addEventListener("mousedown", listener, { capture: true });
}
