// The line over the editor: which file it shows, and which listed address that file is.

import type { Workspace } from "../files/workspace";
import { byId, inert, setText } from "../page/dom";
import { t } from "../page/language";
import type { Results } from "../protocol";

/** The name of the file in the editor, and the list that pairs it with a listed address. */
export class FileBar {
  private readonly pairing = byId<HTMLSelectElement>("pairing");
  private offered = "";

  constructor(private readonly workspace: Workspace) {
    this.pairing.addEventListener("change", () => workspace.pair(this.pairing.value));
  }

  showName(): void {
    const { active, openings } = this.workspace;
    const opening = openings.latest?.name;
    setText(byId("file-name"), active.name);
    setText(byId("opening"), opening ? t("files.opening", { name: opening }) : "");
    byId("example-mark").toggleAttribute("hidden", !active.isUntouchedExample || Boolean(opening));
  }

  /**
   * Lets the user say which listed address the file has, since a download may have been renamed.
   */
  offerPairing(results: Results | null): void {
    const { unpaired = [], files = [] } = results ?? {};
    const { id, address = "" } = this.workspace.active;
    const addresses = address
      ? [address, ...unpaired.filter((other) => other !== address)]
      : unpaired;
    byId("pair").toggleAttribute("hidden", addresses.length === 0);
    const hasIndex = files.some(({ file, kind }) => kind === "index" && file !== id);
    setText(byId("pairing-label"), t(hasIndex ? "pairing.label" : "pairing.label-robots"));
    const none = t("pairing.none");
    const offered = [none, ...addresses.sort()].join("\n");
    if (offered !== this.offered) {
      const options = addresses.map((listed) => new Option(inert(listed), listed));
      this.pairing.replaceChildren(new Option(none, ""), ...options);
    }
    this.offered = offered;
    if (this.pairing.value !== address) this.pairing.value = address;
  }
}
