// A tooltip that stays open until the text or the selection changes, or the page is touched elsewhere.

import { StateEffect, StateField } from "@codemirror/state";
import { type EditorView, showTooltip, type Tooltip } from "@codemirror/view";

const setPinned = StateEffect.define<Tooltip | null>();

export const pinned = StateField.define<Tooltip | null>({
  create: () => null,
  update(tooltip, { effects, docChanged, selection }) {
    for (const effect of effects) if (effect.is(setPinned)) return effect.value;
    return docChanged || selection ? null : tooltip;
  },
  provide: (field) => showTooltip.from(field),
});

export function pin(view: EditorView, pos: number, dom: HTMLElement): void {
  const closeIfLeft = ({ target }: Event) => {
    if (!dom.contains(target as Node)) view.dispatch({ effects: setPinned.of(null) });
  };
  const create = () => {
    document.addEventListener("pointerdown", closeIfLeft);
    return { dom, destroy: () => document.removeEventListener("pointerdown", closeIfLeft) };
  };
  view.dispatch({ effects: setPinned.of({ pos, create }) });
}
