/** Does some work once for a burst of changes, such as a hall of phones that arrive or vote together. */
export class Batch {
  #cancel: (() => void) | null = null;
  #isClosed = false;

  /** With no delay, the work is done when the event loop has handled all that is waiting. */
  constructor(
    private readonly work: () => void,
    private readonly delayMs?: number,
  ) {}

  runSoon(): void {
    if (this.#cancel || this.#isClosed) return;
    if (this.delayMs === undefined) {
      const immediate = setImmediate(() => this.runNow());
      this.#cancel = () => clearImmediate(immediate);
    } else {
      const timer = setTimeout(() => this.runNow(), this.delayMs);
      this.#cancel = () => clearTimeout(timer);
    }
  }

  runNow(): void {
    this.#cancel?.();
    this.#cancel = null;
    this.work();
  }

  runIfDue(): void {
    if (this.#cancel) this.runNow();
  }

  /** Does the work that is due, and ignores `runSoon` from then on. */
  close(): void {
    this.runIfDue();
    this.#isClosed = true;
  }
}
