// From uploads to files that are open in the core and ready for the editor.

import type { Checker } from "../checker";
import type { Editor } from "../editor/editor";
import { textInTurns } from "../editor/large-text";
import { t } from "../page/language";
import type { Refused } from "../protocol";
import type { Content } from "../runtime/messages";
import { approximateText, exactText } from "./decoding";
import { newFileId, OpenFile } from "./open-file";

export interface Read {
  files: OpenFile[];
  /** Why files were refused, in whole sentences. */
  refusals: string[];
}

export function refusal(name: string, reason: string): string {
  return t("files.refused", { name, reason });
}

/** Reads chosen files, hands their bytes to the core, and makes an `OpenFile` of each. */
export class Reader {
  constructor(
    private readonly checker: Checker,
    private readonly editor: Editor,
  ) {}

  /** Reads the files in their order, without waiting for the core's answer about each. */
  async readAll(contents: Content[]): Promise<Read> {
    const pending: (Promise<OpenFile | Refused> | Refused)[] = [];
    for (const { name, blob } of contents) {
      // The core needs one byte too many to say that a file is too large.
      const buffer = await blob
        .slice(0, MAX_INPUT_BYTES + 1)
        .arrayBuffer()
        .catch(() => null);
      pending.push(
        buffer
          ? this.read(name, new Uint8Array(buffer), pending.length === 0)
          : { refused: t("files.unreadable") },
      );
    }
    const outcomes = await Promise.all(pending);
    return {
      files: outcomes.filter((outcome) => "id" in outcome),
      refusals: contents.flatMap(({ name }, index) => {
        const outcome = outcomes[index];
        return outcome && "refused" in outcome ? refusal(name, outcome.refused) : [];
      }),
    };
  }

  /** Reads one file. The core gets its bytes, so that the verdict equals the command line's. */
  private async read(
    name: string,
    original: Uint8Array,
    isFirst: boolean,
  ): Promise<OpenFile | Refused> {
    const id = newFileId();
    const answer = this.checker.openBytes(id, name, original);
    // This lets the bytes leave for the worker, which checks them while the editor is filled.
    await Promise.resolve();
    let content = original;
    let text = original.length <= MAX_INPUT_BYTES ? exactText(original) : null;
    if (text === null) {
      const opened = (await answer) ?? { refused: t("verdict.failed") };
      if ("refused" in opened) return opened;
      content = opened.bytes ?? original;
      text = opened.bytes?.length ? exactText(content) : null;
    }
    const undecoded = text === null ? { original, content } : undefined;
    const origin = { name, kind: "file", packed: content !== original, undecoded } as const;
    const whole = text ?? approximateText(content);
    return new OpenFile(origin, isFirst ? await textInTurns(whole) : whole, this.editor, id);
  }
}
