import { byId } from "./dom";

/** A button may disable or hide itself by doing its work. The verdict then takes its focus. */
export function rescueFocus(): void {
  if (document.activeElement?.matches(":disabled, [hidden], [hidden] *")) {
    byId("verdict-title").focus({ preventScroll: true });
  }
}
