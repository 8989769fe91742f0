import { Text } from "@codemirror/state";

const CHARACTERS_PER_TURN = 4 * 1024 ** 2;

/** Cuts a text into the editor's lines in turns, so that millions of them never freeze the page. */
export async function textInTurns(text: string): Promise<Text> {
  let doc = Text.empty;
  for (let from = 0; from < text.length; ) {
    if (from > 0) await new Promise((resume) => setTimeout(resume));
    const to = text.indexOf("\n", from + CHARACTERS_PER_TURN) + 1 || text.length;
    doc = doc.append(Text.of(text.slice(from, to).split("\n")));
    from = to;
  }
  return doc;
}
