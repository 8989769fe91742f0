// Short messages about what an action did, for the eye and for screen readers.

import { button, byId, element, setText } from "./dom";
import { t } from "./language";

const CONFIRMATION_MS = 6000;

export function dismissNotices(): void {
  byId("notice").replaceChildren();
}

/** Shows a notice. It replaces only one of the same tone, so no confirmation hides a warning. */
function show(tone: "pass" | "warning" | "error", message: string, ...details: Node[]): Element {
  const close = button("quiet", () => notice.remove());
  close.dataset.icon = "close";
  close.setAttribute("aria-label", t("page.close"));
  const words = element("div", "", element("p", "", message), ...details);
  const notice = element("div", `marked ${tone}`, words, close);
  byId("notice").querySelector(`.${tone}`)?.remove();
  return byId("notice").appendChild(notice);
}

export function confirm(message: string): void {
  const notice = show("pass", message);
  setTimeout(() => notice.remove(), CONFIRMATION_MS);
}

/** Tells of something done that lost content. It stays until dismissed, or the text changes. */
export function warn(message: string, ...details: Node[]): void {
  show("warning", message, ...details);
}

/** Says why nothing was done. */
export function refuse(reason: string): void {
  show("error", reason);
}

/** Clears a refusal at the user's next action, which may have mended its cause. */
export function dismissRefusalsOnNextAction(): void {
  const listener = ({ target, type }: Event) => {
    const isAction = type === "input" || (target as Element).closest("button:not(#notice *)");
    if (isAction) byId("notice").querySelector(".error")?.remove();
  };
  for (const type of ["click", "input"]) window.addEventListener(type, listener, { capture: true });
}

/** Speaks to screen readers only. The same sentence twice in a row is said once. */
export function announce(message: string): void {
  setText(byId("announcer"), message);
}
