/** Milliseconds a frame that count as smooth. Faster displays are not chased at the cost of sharpness. */
const SMOOTH = 1000 / 60;
/** Milliseconds a frame on the slowest display, with a margin. */
const SLOWEST_DISPLAY = 36;
/** Steps that halve the number of pixels. */
const STEPS_PER_HALVING = 3;
/** A fall of this many steps must show in the frame rate, if pixels are what costs. */
const TELLING_FALL = 4;
/** The picture never gets coarser than this many pixels. */
const FEWEST_PIXELS = 320 * 200;
/** Milliseconds of frames that one decision rests on. */
const SPAN = 300;
/** Milliseconds before a step that was too slow is tried again. It grows with each failure. */
const FIRST_WAIT = 5000;

/**
 * Chooses how much of the screen's resolution to draw, from the time between frames alone: a GPU's own time can't be
 * had without stalling it. That time hides spare capacity, so sharper steps have to be tried, ever more rarely.
 */
export class AdaptiveResolution {
  /** 0 is full resolution. */
  #step = 0;
  #lastStep = 0;
  /** Milliseconds a frame to aim at. It is above `SMOOTH` where fewer pixels were seen not to help. */
  #goal = SMOOTH;
  #clock = 0;
  #retryAt = 0;
  #wait = FIRST_WAIT;
  /** The coarsest step that was too slow, or −1. */
  #slowStep = -1;
  /** Where the present fall began, or −1, and the frame time there. */
  #fallStep = -1;
  #fallTime = 0;
  #trying = false;
  #gentle = false;
  #ignoreUntil = 0;
  #frames = 0;
  #total = 0;
  #worst = 0;

  /** The share of the screen's pixels to draw along each side. */
  get scale(): number {
    return 2 ** (-this.#step / (2 * STEPS_PER_HALVING));
  }

  /** Keeps the scale, but forgets what was too slow. For a new screen size, look or level. */
  restart(screenPixels: number): void {
    this.#lastStep = Math.max(0, Math.floor(STEPS_PER_HALVING * Math.log2(screenPixels / FEWEST_PIXELS)));
    this.#slowStep = this.#fallStep = -1;
    this.#wait = FIRST_WAIT;
    this.#trying = false;
    this.#go(this.#step);
  }

  /** Holds the scale for a second, then moves a step at a time, so that a change of renderer doesn't show. */
  ease(): void {
    this.#gentle = true;
    this.#ignoreUntil = this.#clock + 1000;
    this.#go(this.#step);
  }

  /** Takes the milliseconds since the last frame. */
  sample(time: number): void {
    const ignored = this.#clock < this.#ignoreUntil;
    this.#clock += time;
    if (ignored) return;
    this.#total += time;
    this.#worst = Math.max(this.#worst, time);
    if (++this.#frames < 3 || this.#total - this.#worst < SPAN) return;
    // Leaving out the worst frame keeps one hitch from counting.
    this.#decide((this.#total - this.#worst) / (this.#frames - 1));
    this.#frames = this.#total = this.#worst = 0;
  }

  #decide(time: number): void {
    const due = this.#clock >= this.#retryAt;
    if (time < this.#goal * 0.8 || (due && this.#goal > SLOWEST_DISPLAY)) this.#goal = SMOOTH;
    const smooth = time < this.#goal * 1.06;
    const trying = this.#trying;
    this.#trying = false;
    if (trying && !smooth) this.#retreat(this.#step + 1);
    else if (time > this.#goal * 1.18) this.#fall(time);
    else {
      this.#fallStep = -1;
      this.#gentle = false;
      if (this.#step <= this.#slowStep) this.#slowStep = -1;
      this.#trying = smooth && this.#step > 0 && (due || this.#step - 1 > this.#slowStep);
      if (this.#trying) this.#go(this.#step - 1);
    }
  }

  #fall(time: number): void {
    const fallen = this.#fallStep < 0 ? 0 : this.#step - this.#fallStep;
    const telling = fallen >= TELLING_FALL || (fallen > 0 && this.#step === this.#lastStep);
    if (telling && time > this.#fallTime * 0.92) {
      // Something else sets the pace, such as a 30 Hz display.
      this.#goal = Math.min(time, this.#fallTime);
      this.#retreat(this.#fallStep);
      this.#slowStep = this.#fallStep = -1;
      return;
    }
    if (telling || this.#fallStep < 0) {
      this.#fallStep = this.#step;
      this.#fallTime = time;
    }
    this.#slowStep = this.#step;
    this.#retryAt = this.#clock + this.#wait;
    this.#go(this.#step + (this.#gentle ? 1 : Math.ceil(STEPS_PER_HALVING * Math.log2(time / this.#goal))));
  }

  /** Undoes a trial that failed, and waits longer before the next. */
  #retreat(step: number): void {
    this.#slowStep = this.#step;
    this.#wait *= 3;
    this.#retryAt = this.#clock + this.#wait;
    this.#go(step);
  }

  #go(step: number): void {
    this.#step = Math.min(step, this.#lastStep);
    this.#frames = this.#total = this.#worst = 0;
    // Frames of the old size are still on their way to the screen.
    this.#ignoreUntil = Math.max(this.#ignoreUntil, this.#clock + 100);
  }
}
