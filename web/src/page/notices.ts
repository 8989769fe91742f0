// Short messages about what an action did, for the eye and for screen readers.

import { button, byId, element, setText } from "./dom";
import { t } from "./language";

const CONFIRMATION_MS = 6000;
let expiry = 0;

export function dismissNotice(): void {
  clearTimeout(expiry);
  byId("notice").replaceChildren();
}

function show(className: string, message: string, ...details: Node[]): void {
  const close = button("quiet", dismissNotice);
  close.dataset.icon = "close";
  close.setAttribute("aria-label", t("page.close"));
  dismissNotice();
  const words = element("div", "", element("p", "", message), ...details);
  byId("notice").append(element("div", className, words, close));
}

export function confirm(message: string): void {
  show("marked pass", message);
  expiry = window.setTimeout(dismissNotice, CONFIRMATION_MS);
}

/** Says what was done at a price. It stays until it is dismissed, or the text changes. */
export function warn(message: string, ...details: Node[]): void {
  show("marked warning", message, ...details);
}

/** Says why nothing was done. */
export function refuse(reason: string): void {
  show("marked error", reason);
}

/** Whatever the user does next may mend the cause, and the page cannot tell for every one. */
export function dismissRefusalsOnNextAction(): void {
  const listener = ({ target, type }: Event) => {
    const isAction = type === "input" || (target as Element).closest("button:not(#notice *)");
    if (isAction && byId("notice").querySelector(".error")) dismissNotice();
  };
  for (const type of ["click", "input"]) window.addEventListener(type, listener, { capture: true });
}

/** Speaks to screen readers only. The same sentence twice in a row is said once. */
export function announce(message: string): void {
  setText(byId("announcer"), message);
}
