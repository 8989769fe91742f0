// Files and folders dropped anywhere on the page.

import type { Checker } from "../checker";
import { byId } from "../page/dom";
import type { Intake } from "./intake";
import { fromDrop } from "./uploads";

export function acceptDrops(intake: Intake, checker: Checker): void {
  const overlay = byId("drop");
  const addZone = byId("drop-add");
  overlay.hidden = true;

  // This listens in the capture phase, or the editor would insert the dropped file's text.
  const onFiles = (type: "dragover" | "dragleave" | "drop", handle: (event: DragEvent) => void) => {
    const listener = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      handle(event);
    };
    window.addEventListener(type, listener, { capture: true });
  };

  onFiles("dragover", ({ target }) => {
    overlay.hidden = false;
    for (const zone of overlay.children) zone.classList.toggle("aimed", zone === target);
  });
  onFiles("dragleave", ({ relatedTarget }) => {
    if (!relatedTarget) overlay.hidden = true;
  });
  onFiles("drop", ({ dataTransfer, target }) => {
    overlay.hidden = true;
    if (!dataTransfer) return;
    void intake.open(fromDrop(dataTransfer, checker), { add: target === addZone });
  });
}
