// The geometry of a long list of which only the rows near the screen exist.
// All rows are as tall as the tallest seen, so that a position gives a row by division.

/** Browsers cut off taller elements. Beyond this, a pixel of scrolling passes more than a pixel. */
const MAX_HEIGHT = 8_000_000;

/** Rows kept beyond each edge of the screen, and the step in which the window moves. */
const SPARE_ROWS = 5;

export type RowWindow = [start: number, count: number];

/** Works out from the scroll position which rows must exist, and where they stand. */
export class VirtualList {
  /** The rows that should exist. */
  window: RowWindow = [0, 4 * SPARE_ROWS];
  private rowHeight = 64;
  private width = 0;
  private count = 0;
  private start = 0;
  private readonly resizes = new ResizeObserver(() => this.measure());
  private readonly onScroll = () => this.follow();

  constructor(
    private readonly scroller: HTMLElement,
    /** Takes the room of all rows. */
    private readonly track: HTMLElement,
    /** Holds the rows that exist. */
    private readonly rows: HTMLElement,
    private readonly onMove: () => void,
  ) {
    track.classList.add("virtual");
    this.resizes.observe(rows);
    this.resizes.observe(scroller);
    scroller.addEventListener("scroll", this.onScroll, { passive: true });
  }

  dispose(): void {
    this.resizes.disconnect();
    this.scroller.removeEventListener("scroll", this.onScroll);
    this.track.classList.remove("virtual");
    this.track.removeAttribute("style");
    this.rows.removeAttribute("style");
  }

  /** The list has `count` rows, and those that exist begin at `start`. */
  update(count: number, start: number): void {
    if (count === this.count && start === this.start) return;
    this.count = count;
    this.start = start;
    this.layOut();
  }

  /** Scrolls a row to the upper part of the screen. */
  reveal(index: number): void {
    const passed = index * this.rowHeight - this.scroller.clientHeight / 4;
    this.scroller.scrollTop += passed / this.pace() - this.scrolled();
    this.follow();
  }

  private get height(): number {
    return Math.min(this.count * this.rowHeight, MAX_HEIGHT);
  }

  /** Pixels of rows per pixel of scrolling. */
  private pace(): number {
    const screen = this.scroller.clientHeight;
    return this.height < MAX_HEIGHT
      ? 1
      : (this.count * this.rowHeight - screen) / (MAX_HEIGHT - screen);
  }

  private scrolled(): number {
    return this.scroller.getBoundingClientRect().top - this.track.getBoundingClientRect().top;
  }

  private measure(): void {
    const { width, height } = this.rows.getBoundingClientRect();
    if (width === 0 || this.rows.childElementCount === 0) return;
    const position = Math.max(0, this.scrolled() * this.pace()) / this.rowHeight;
    const earlier = this.rowHeight;
    let total = height;
    if (width !== this.width) {
      // The text wraps anew, so the rows may have become shorter.
      this.width = width;
      this.rows.style.removeProperty("--row-height");
      total = this.rows.getBoundingClientRect().height;
    }
    this.rowHeight = Math.ceil(total / this.rows.childElementCount - 0.1);
    this.rows.style.setProperty("--row-height", `${this.rowHeight}px`);
    this.layOut();
    if (position > 0 && this.rowHeight !== earlier) {
      this.scroller.scrollTop += (position * this.rowHeight) / this.pace() - this.scrolled();
    }
    this.follow();
  }

  private layOut(): void {
    this.track.style.height = `${this.height}px`;
    let skipped = 0;
    if (this.height === MAX_HEIGHT) {
      const room = MAX_HEIGHT - this.scroller.clientHeight;
      skipped = Math.max(0, Math.min(this.scrolled(), room)) * (this.pace() - 1);
    }
    this.rows.style.top = `${this.start * this.rowHeight - skipped}px`;
  }

  private follow(): void {
    this.layOut();
    const first = Math.min((this.scrolled() * this.pace()) / this.rowHeight, this.count);
    const start = Math.max(0, (Math.floor(first / SPARE_ROWS) - 1) * SPARE_ROWS);
    const count = Math.ceil(this.scroller.clientHeight / this.rowHeight) + 3 * SPARE_ROWS;
    if (start === this.window[0] && count === this.window[1]) return;
    this.window = [start, count];
    this.onMove();
  }
}
