// The few ways in which the page touches the DOM. Text only ever enters it as text.

export const TEXT_FIELD = "input:not([type=checkbox]), textarea";

/** Characters that cannot be seen. The last range holds the stand-ins for stray bytes. */
export const UNSEEN = /[\p{Cc}\p{Bidi_Control}\u00ad\u200b\u2028\u2029\ufeff\uf780-\uf7ff]/gu;
const SYMBOLS: Record<string, string> = { "\n": "↵", "\r": "", "\t": "⇥" };

export function codePoint(character: string): string {
  return `U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
}

/** Spells out controls and direction marks, so that a value cannot disguise itself. */
export function inert(text: string): string {
  return text.replace(UNSEEN, (character) => SYMBOLS[character] ?? `[${codePoint(character)}]`);
}

export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The template has no #${id}`);
  return found as Found;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.map((child) => (typeof child === "string" ? inert(child) : child)));
  return made;
}

export function button(className: string, action: () => void, ...children: (Node | string)[]) {
  const made = element("button", className, ...children);
  made.type = "button";
  made.addEventListener("click", action);
  return made;
}

export function onClick(id: string, action: () => void): HTMLButtonElement {
  const found = byId<HTMLButtonElement>(id);
  found.addEventListener("click", action);
  return found;
}

/** Sets an element's text only if it differs, since each write costs a layout. */
export function setText(target: Element, text: string): void {
  const shown = inert(text);
  if (target.textContent !== shown) target.textContent = shown;
}

/** Makes these the children without moving those already in place, which would lose the focus. */
function setChildren(parent: Element, children: Element[]): void {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child)
      parent.insertBefore(child, parent.children[index] ?? null);
  });
}

/** Keeps one view for each item of a changing list, so that a redraw touches only what differs. */
export class KeyedViews<Key, View extends { root: Element }> {
  private readonly views = new Map<Key, View>();

  constructor(
    private readonly parent: Element,
    private readonly create: (key: Key) => View,
  ) {}

  get(key: Key): View | undefined {
    return this.views.get(key);
  }

  show<Item>(items: Item[], keyOf: (item: Item) => Key, draw?: (view: View, item: Item) => void) {
    const known = new Map(this.views);
    this.views.clear();
    const roots = items.map((item) => {
      const key = keyOf(item);
      const view = known.get(key) ?? this.create(key);
      this.views.set(key, view);
      draw?.(view, item);
      return view.root;
    });
    setChildren(this.parent, roots);
  }
}
