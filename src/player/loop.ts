/** Milliseconds. The rest of a longer stall, such as a dialog box or a sleep, is not played. */
const LONGEST_FRAME = 1000;

/** Calls `step` before each paint for as long as it returns true, and otherwise leaves the browser alone. */
export class Loop {
  readonly #step: (milliseconds: number) => boolean;
  #request = 0;
  /** When the last frame began, or −1 if the next is the first after a rest. */
  #last = -1;

  /** `step` gets the time since its last call: 0 after a rest. */
  constructor(step: (milliseconds: number) => boolean) {
    this.#step = step;
  }

  wake(): void {
    this.#request ||= requestAnimationFrame(this.#frame);
  }

  stop(): void {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#last = -1;
  }

  readonly #frame = (now: number): void => {
    const elapsed = this.#last < 0 ? 0 : Math.max(0, Math.min(now - this.#last, LONGEST_FRAME));
    this.#last = now;
    // Asked for first, so that one frame that throws doesn't end the game.
    this.#request = requestAnimationFrame(this.#frame);
    if (!this.#step(elapsed)) this.stop();
  };
}
