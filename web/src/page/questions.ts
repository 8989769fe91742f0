// Asks the user to choose, before an action that would replace or close a file.

import { button, byId, element } from "./dom";

/** Asks in a dialog. `choices` has each button's text. Closing it another way gives "cancel". */
export function ask<Choice extends string>(
  text: string,
  choices: Record<Choice | "cancel", string>,
): Promise<Choice | "cancel"> {
  const question = element("p", "", text);
  question.id = "question";
  const buttons = Object.entries<string>(choices).map(([choice, label]) =>
    button("", () => dialog.close(choice), label),
  );
  const dialog = element("dialog", "question", question, element("div", "field-row", ...buttons));
  dialog.setAttribute("aria-labelledby", question.id);
  byId("questions").append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve((dialog.returnValue || "cancel") as Choice | "cancel");
    });
  });
}
