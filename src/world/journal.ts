const CAPACITY = 1 << 14;

/** The latest changes to an array, so that any number of readers can each catch up on their own. */
export class Journal {
  /** Changes ever recorded. A reader keeps the value that it has caught up to. */
  count = 0;
  private readonly ring = new Int32Array(CAPACITY);

  record(index: number): void {
    this.ring[this.count++ % CAPACITY] = index;
  }

  /** False when a reader is so far behind that it has to read everything again. */
  reaches(seen: number): boolean {
    return seen >= 0 && this.count - seen <= CAPACITY;
  }

  at(position: number): number {
    return this.ring[position % CAPACITY];
  }
}
