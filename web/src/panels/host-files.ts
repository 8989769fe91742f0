// The errors in a host's files of settings. Those are not opened, so there is no place to go to.

import { byId, element, KeyedViews, setText } from "../page/dom";
import { t } from "../page/language";
import type { SideFile } from "../protocol";
import { messageLines, RuleLink } from "./finding-row";

/** The rows at the top of the list of problems. */
export class HostFiles {
  private readonly rows = new KeyedViews(byId("host-files"), (_: number) => {
    const [place, message] = [element("b"), element("span", "message")];
    const link = new RuleLink(this.explain);
    const root = element(
      "li",
      "aside marked error",
      element("p", "", place, " ", message),
      link.root,
    );
    return { root, place, message, link };
  });

  constructor(private readonly explain: (rule: string) => void) {}

  show(files: SideFile[]): void {
    const findings = files.flatMap(({ name, findings }) => findings.map((f) => ({ ...f, name })));
    this.rows.show(
      [...findings.entries()],
      ([index]) => index,
      (row, [, finding]) => {
        const { name, line, column, rule } = finding;
        setText(row.place, `${name} · ${t("findings.place", { line, column })}`);
        row.message.replaceChildren(...messageLines(finding));
        row.link.show(rule);
      },
    );
  }
}
