// The banner over a file that is not UTF-8, where the user picks its encoding and sees the outcome.

import { census, convertedText, ENCODINGS, likelyEncoding } from "../files/conversion";
import { changedLines, type Sample, samplesOf } from "../files/conversion-preview";
import type { Workspace } from "../files/workspace";
import { byId, element, onClick, setText } from "../page/dom";
import { language, t } from "../page/language";

/** The choice of an encoding, the preview of its outcome, and the “Convert” button. */
export class ReadOnlyBanner {
  private readonly encoding = byId<HTMLSelectElement>("encoding");
  private readonly keepUtf8 = byId<HTMLInputElement>("keep-utf8");
  private readonly convert = onClick("convert", () => {
    if (this.converted !== null) this.workspace.convert(this.converted);
  });
  /** The text that the preview shows. */
  private converted: string | null = null;

  constructor(private readonly workspace: Workspace) {
    byId("conversion").addEventListener("change", () => this.preview());
  }

  show(): void {
    const content = this.workspace.active.origin.undecoded?.content;
    this.converted = null;
    byId("converted-lines").replaceChildren();
    byId("read-only").hidden = !content;
    if (!content) return;
    const damaged = content.length === 0;
    setText(byId("read-only-reason"), t(damaged ? "encoding.damaged" : "encoding.reason"));
    byId("conversion").hidden = damaged;

    const likely = likelyEncoding(content, language());
    const options = Object.entries({ ...ENCODINGS, [likely]: ENCODINGS[likely] }).map(
      ([name, script]) => new Option(script ? `${t(`script.${script}`)} (${name})` : name, name),
    );
    this.encoding.replaceChildren(...options);
    this.encoding.value = likely;
    // In another encoding, a few pairs of bytes can be good UTF-8 by chance, but not half of them.
    const { good, stray } = census(content);
    this.keepUtf8.checked = good > 0 && good >= stray;
    byId("keep-utf8-choice").hidden = good === 0;
    this.preview();
  }

  private preview(): void {
    const {
      origin: { undecoded },
      state,
    } = this.workspace.active;
    if (!undecoded) return;
    const encoding = this.encoding.value;
    this.converted = convertedText(undecoded.content, encoding, this.keepUtf8.checked);
    this.convert.disabled = this.converted === null;
    const changed = this.converted === null ? [] : changedLines(state.doc, this.converted);
    setText(
      byId("conversion-outcome"),
      this.converted === null
        ? t("encoding.wrong", { encoding })
        : t("encoding.changes", { count: changed.length }),
    );
    byId("converted-lines").replaceChildren(...samplesOf(changed).map(sampleView));
  }
}

function sampleView({ line, word }: Sample): HTMLElement {
  const parts = word
    .split(/(\P{ASCII}+)/u)
    .map((part, index) => (index % 2 ? element("mark", "", part) : part));
  return element(
    "li",
    "",
    element("span", "", t("encoding.line", { line })),
    element("code", "", ...parts),
  );
}
