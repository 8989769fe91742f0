// The banner over a file that is not UTF-8, where the user picks its encoding.

import { ENCODINGS, likelyEncoding } from "../files/decoding";
import type { Workspace } from "../files/workspace";
import { byId, onClick, setText } from "../page/dom";
import { t } from "../page/language";

export class ReadOnlyBanner {
  private readonly encoding = byId<HTMLSelectElement>("encoding");

  constructor(private readonly workspace: Workspace) {
    onClick("convert", () => workspace.convert(this.encoding.value));
  }

  show(): void {
    const content = this.workspace.active.undecoded?.content;
    byId("read-only").hidden = !content;
    if (!content) return;
    const damaged = content.length === 0;
    setText(byId("read-only-reason"), t(damaged ? "encoding.damaged" : "encoding.reason"));
    byId("conversion").hidden = damaged;
    const options = Object.entries(ENCODINGS).map(([name, script]) => {
      return new Option(`${t(`script.${script}`)} (${name})`, name);
    });
    this.encoding.replaceChildren(...options);
    this.encoding.value = likelyEncoding(content);
  }
}
