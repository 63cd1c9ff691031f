/** Results with more values than this are measurements, and no one of them is expected to repeat. */
const MOST_KINDS = 20;

/** The results of some plays, summed up as they come, by Pébay's weighted form of Welford's method. */
export class Tally {
  plays = 0;
  /** The sum of squared distances from the mean. Equal results leave it exactly 0. */
  squares = 0;
  /** How often each result occurred, until there are more than `MOST_KINDS`. */
  readonly counts: Map<number, number> = new Map();
  #cubes = 0;
  /** Results are measured from the first, so that a large common part costs no digits. */
  #origin: number | undefined;
  #offset = 0;

  get mean(): number {
    return (this.#origin ?? 0) + this.#offset;
  }

  /** The squared skewness. It is about 1/q where a result with a small chance q stands far out. */
  get skew(): number {
    if (this.squares === 0) return 0;
    return this.plays * (this.#cubes / this.squares / Math.sqrt(this.squares)) ** 2;
  }

  /** The count of the rarest result. Measurements have none. */
  get rarest(): number | undefined {
    return this.counts.size > MOST_KINDS ? undefined : Math.min(...this.counts.values());
  }

  add(result: number, count: number): void {
    this.#origin ??= result;
    const [distance, before] = [result - this.#origin - this.#offset, this.plays];
    this.plays += count;
    const step = distance * (count / this.plays);
    const added = before * step * distance;
    this.#offset += step;
    this.#cubes += added * distance * ((before - count) / this.plays) - 3 * step * this.squares;
    this.squares += added;
    const seen = this.counts.get(result);
    if (seen !== undefined || this.counts.size <= MOST_KINDS) {
      this.counts.set(result, (seen ?? 0) + count);
    }
  }
}
