// Gives an open dialog an entry in the history, so that Back closes it and stays on the page.

/** The history entry holds only this word, so the browser stores nothing that the user typed. */
const STATE = "dialog";

/** Keeps the browser's history in step with whether one dialog is open. */
export class BackCloses {
  /** True from our call of `history.back` until the browser has gone back. */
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
