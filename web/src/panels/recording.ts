// The wget commands that record what the server answers, for the user to run.

import { copy } from "../files/saving";
import { byId, onClick, setText } from "../page/dom";
import type { Results } from "../protocol";

const STEPS = ["sitemaps", "pages"] as const;

/** In Windows PowerShell, plain `curl` and `wget` are other programs, and `&&` may be unknown. */
export function forThisSystem(command: string): string {
  return navigator.userAgent.includes("Windows")
    ? command.replace(/^(curl|wget) /gm, "$1.exe ").replaceAll(" &&\n", "\n")
    : command;
}

/** The fold inside “Not checked”. */
export class RecordingSteps {
  constructor(savePages: () => void) {
    for (const step of STEPS) {
      onClick(`record-${step}-copy`, () => copy(byId(`record-${step}-command`).textContent));
    }
    onClick("record-pages-save", savePages);
  }

  show({ recording }: Results): void {
    STEPS.forEach((step, at) => {
      const command = recording[at] ?? "";
      byId(`record-${step}`).toggleAttribute("hidden", command === "");
      setText(byId(`record-${step}-command`), forThisSystem(command));
    });
  }
}
