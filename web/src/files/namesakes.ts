// Asks what to do when a file is added under a name that is already open.

import { button, byId, element } from "../page/dom";
import { shortList, t } from "../page/language";

const CHOICES = ["cancel", "keep", "replace"] as const;

export function askAboutNamesakes(names: string[]): Promise<(typeof CHOICES)[number]> {
  const question = element(
    "p",
    "",
    t("namesakes.question", { count: names.length, names: shortList(names) }),
  );
  question.id = "namesakes-question";
  const buttons = CHOICES.map((choice) =>
    button("", () => dialog.close(choice), t(`namesakes.${choice}`)),
  );
  const dialog = element("dialog", "question", question, element("div", "field-row", ...buttons));
  dialog.setAttribute("aria-labelledby", question.id);
  byId("questions").append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(CHOICES.find((choice) => choice === dialog.returnValue) ?? "cancel");
    });
  });
}
