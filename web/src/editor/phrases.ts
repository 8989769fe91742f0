// CodeMirror's own phrases, from our catalogue.

import { EditorState, type Extension } from "@codemirror/state";
import { t } from "../page/language";

export function phrases(): Extension {
  return EditorState.phrases.of({
    Find: t("search.find"),
    Replace: t("search.replacement"),
    next: t("search.next"),
    previous: t("search.previous"),
    "match case": t("search.case"),
    regexp: t("search.pattern"),
    "by word": t("search.word"),
    replace: t("search.replace"),
    "replace all": t("search.replace-all"),
    close: t("page.close"),
    "current match": t("search.match"),
    "on line": t("search.on-line"),
    "replaced match on line $": t("search.replaced-one", { line: "$" }),
    "replaced $ matches": t("search.replaced-many", { number: "$" }),
    "Go to line": t("search.go-to-line"),
    go: t("search.go"),
    "Selection deleted": t("editor.deleted"),
  });
}
