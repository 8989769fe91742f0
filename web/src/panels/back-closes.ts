// Gives an open dialog an entry in the history, so that Back closes it and stays on the page.

/** The address stays the same, and this is all that the history learns. */
const STATE = "dialog";

export class BackCloses {
  /** From our own step back until the browser has taken it. */
  private isLeaving = false;

  constructor(
    private readonly dialog: HTMLDialogElement,
    private readonly reopen: () => void,
  ) {
    dialog.addEventListener("close", () => this.follow());
    window.addEventListener("popstate", () => this.arrive());
    // A reload closes the dialog and keeps its entry.
    this.follow();
  }

  /** Makes the history agree with the dialog. Call after opening it. */
  follow(): void {
    if (this.isLeaving || this.dialog.open === (history.state === STATE)) return;
    this.isLeaving = !this.dialog.open;
    if (this.isLeaving) history.back();
    else history.pushState(STATE, "");
  }

  private arrive(): void {
    if (this.isLeaving) {
      this.isLeaving = false;
      // The dialog may have been opened again in the meantime.
      this.follow();
    } else if (history.state === STATE) this.reopen();
    else this.dialog.close();
  }
}
