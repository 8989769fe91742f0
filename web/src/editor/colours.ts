// Colours markup and reveals unseen characters. It looks at the visible text alone, so a key costs
// the same in any file; CodeMirror's own helpers scan whole lines, and a line here may be 50 MB.

import type { Range } from "@codemirror/state";
import {
  Decoration,
  type EditorView,
  ViewPlugin,
  type ViewUpdate,
  WidgetType,
} from "@codemirror/view";
import { byteOf, STAND_IN } from "../files/stray-bytes";
import { codePoint, element, UNSEEN } from "../page/dom";
import { isInLongLine } from "./long-lines";

const TOKEN = /<!--.*?-->|<!\[CDATA\[|\]\]>|<[^<>\s][^<>]*>|&#?\w+;/gs;
const QUOTED = /"[^"]*"|'[^']*'/g;

const comment = Decoration.mark({ class: "xml-comment" });
const tag = Decoration.mark({ class: "xml-tag" });
const value = Decoration.mark({ class: "xml-value" });
const hidden = Decoration.replace({});

/** The label that the editor shows in place of a character that cannot be seen. */
class CharacterName extends WidgetType {
  constructor(private readonly name: string) {
    super();
  }

  override eq(other: CharacterName): boolean {
    return other.name === this.name;
  }

  override toDOM(): HTMLElement {
    return element("span", "character-name", this.name);
  }

  override ignoreEvent(): boolean {
    return false;
  }
}

function* markup(text: string, offset: number): Generator<Range<Decoration>> {
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const from = offset + index;
    const kind = token.startsWith("<!--") ? comment : token.startsWith("&") ? value : tag;
    yield kind.range(from, from + token.length);
    if (kind !== tag || !token.includes("=")) continue;
    for (const quoted of token.matchAll(QUOTED)) {
      yield value.range(from + quoted.index, from + quoted.index + quoted[0].length);
    }
  }
}

function nameOf(character: string): string {
  if (!STAND_IN.test(character)) return codePoint(character);
  return `0x${byteOf(character).toString(16).toUpperCase()}`;
}

function* unseenCharacters(text: string, offset: number): Generator<Range<Decoration>> {
  for (const { 0: character, index } of text.matchAll(UNSEEN)) {
    if (character === "\n" || character === "\t") continue;
    const from = offset + index;
    // Some generators end their lines in CR CR LF.
    const endsLine = /^\r\r?(\n|$)/.test(text.slice(index, index + 3));
    const name = from === 0 && character === "\ufeff" ? "BOM" : nameOf(character);
    const shown = endsLine ? hidden : Decoration.replace({ widget: new CharacterName(name) });
    yield shown.range(from, from + 1);
  }
}

function decorate({ state, visibleRanges }: EditorView) {
  const ranges = visibleRanges.flatMap(({ from, to }) => {
    const text = state.sliceDoc(from, to);
    // Thousands of coloured pieces in one line would make each key lay out slowly.
    const plain = isInLongLine(state, (from + to) >> 1);
    return [...(plain ? [] : markup(text, from)), ...unseenCharacters(text, from)];
  });
  return Decoration.set(ranges, true);
}

export const colours = ViewPlugin.define(
  (view) => ({
    decorations: decorate(view),
    update(update: ViewUpdate) {
      if (update.docChanged || update.viewportChanged) this.decorations = decorate(update.view);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);
