// The next wget command that records what the server answers, for the user to run.

import { copy } from "../files/saving";
import { byId, onClick, setText } from "../page/dom";
import { t } from "../page/language";
import type { Results } from "../protocol";

/**
 * Adapts a command to Windows PowerShell, where plain `curl` and `wget` are other programs and `&&`
 * may be unknown.
 */
export function forThisSystem(command: string): string {
  return navigator.userAgent.includes("Windows")
    ? command.replace(/^(curl|wget) /gm, "$1.exe ").replaceAll(" &&\n", "\n")
    : command;
}

/** The fold inside “Not checked”. It opens by itself with the first recording. */
export class RecordingSteps {
  private hasRecording = false;

  constructor(savePages: () => void) {
    onClick("record-copy", () => copy(byId("record-command").textContent));
    onClick("record-list-save", savePages);
  }

  show({ recording: step }: Results): void {
    byId("record").toggleAttribute("hidden", step === null);
    const hasRecording = step?.isFirst === false;
    if (hasRecording && !this.hasRecording) {
      for (const id of ["not-checked", "record"]) byId<HTMLDetailsElement>(id).open = true;
    }
    this.hasRecording = hasRecording;
    if (step === null) return;
    setText(byId("record-sentence"), step.sentence);
    byId("record-list").toggleAttribute("hidden", !step.needsList);
    setText(byId("record-run"), t(step.needsList ? "record.run-beside" : "record.run"));
    setText(byId("record-command"), forThisSystem(step.command));
    setText(byId("record-wget"), step.aboutWget);
    byId("record-wget").toggleAttribute("hidden", hasRecording);
    setText(byId("record-add"), t("record.add", { name: step.recording }));
  }
}
