// What shows whether an encoding is the right one. Two encodings may differ in a single letter.

import type { Text } from "@codemirror/state";

/**
 * Enough samples to show every letter of a one-byte encoding. In an East Asian encoding, a wrong
 * choice shows in the very first.
 */
const MOST_SAMPLES = 128;
/** How many characters of a word are shown on each side of its letter. */
const REACH = 16;

const WORD_END = /[\p{L}\p{M}\p{N}]*$/u;
const WORD_START = /^[\w\P{ASCII}]*/u;

interface Line {
  line: number;
  text: string;
}

export interface Sample {
  line: number;
  word: string;
}

/** The lines of the converted text that differ from what the editor shows. */
export function changedLines(shown: Text, converted: string): Line[] {
  const lines = shown.iterLines();
  return converted
    .split("\n")
    .flatMap((text, index) => (text === lines.next().value ? [] : { line: index + 1, text }));
}

/** Each distinct character beyond ASCII, in the first word that has it. */
export function samplesOf(lines: Line[]): Sample[] {
  const samples: Sample[] = [];
  const seen = new Set<string>();
  for (const { line, text } of lines) {
    for (const { 0: letter, index } of text.matchAll(/\P{ASCII}/gu)) {
      if (seen.has(letter)) continue;
      const word = wordAt(text, index);
      for (const character of word) seen.add(character);
      if (samples.push({ line, word }) === MOST_SAMPLES) return samples;
    }
  }
  return samples;
}

function wordAt(text: string, index: number): string {
  const before = WORD_END.exec(text.slice(Math.max(0, index - REACH), index))?.[0] ?? "";
  return before + (WORD_START.exec(text.slice(index, index + REACH))?.[0] ?? "");
}
