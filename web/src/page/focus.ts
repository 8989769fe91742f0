import { byId } from "./dom";

/** Moves the focus to the verdict when the focused button has disabled or hidden itself. */
export function rescueFocus(): void {
  if (document.activeElement?.matches(":disabled, [hidden], [hidden] *")) {
    byId("verdict-title").focus({ preventScroll: true });
  }
}
