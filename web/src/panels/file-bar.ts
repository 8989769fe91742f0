// The line over the editor: which file it shows, and which listed address that file is.

import type { Workspace } from "../files/workspace";
import { byId, inert, setText } from "../page/dom";
import { t } from "../page/language";

export class FileBar {
  private readonly pairing = byId<HTMLSelectElement>("pairing");
  private offered = "";

  constructor(private readonly workspace: Workspace) {
    this.pairing.addEventListener("change", () => workspace.pair(this.pairing.value));
  }

  showName(): void {
    const { active } = this.workspace;
    setText(byId("file-name"), active.name);
    byId("example-mark").toggleAttribute("hidden", !active.isUntouchedExample);
  }

  /** A browser may have renamed a download, and then only the user can tell which it is. */
  offerPairing(unpaired: string[]): void {
    const { address = "" } = this.workspace.active;
    const addresses = address ? [address, ...unpaired.filter((own) => own !== address)] : unpaired;
    byId("pair").toggleAttribute("hidden", addresses.length === 0);
    const none = t("pairing.none");
    const offered = [none, ...addresses.sort()].join("\n");
    if (offered !== this.offered) {
      const options = addresses.map((own) => new Option(inert(own), own));
      this.pairing.replaceChildren(new Option(none, ""), ...options);
    }
    this.offered = offered;
    if (this.pairing.value !== address) this.pairing.value = address;
  }
}
