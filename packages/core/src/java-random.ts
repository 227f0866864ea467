const MULTIPLIER = 0x5deece66dn;
const ADDEND = 0xbn;
const LARGEST_INT = 2 ** 31 - 1;

/** What a game needs of a generator. The grader passes one that returns secrets it has learnt. */
export interface RandomSource {
  /** A whole number from 0 up to, but not including, `bound`. */
  nextInt(bound: number): number;
}

/** The generator specified for `java.util.Random`, so that a seed means the same game in both. */
export class JavaRandom implements RandomSource {
  #state: bigint;

  constructor(seed: number | bigint) {
    this.#state = BigInt.asUintN(48, BigInt(seed) ^ MULTIPLIER);
  }

  nextInt(bound: number): number {
    if (!Number.isInteger(bound) || bound < 1 || bound > LARGEST_INT) {
      throw new RangeError(`The bound must be a whole number from 1 to ${LARGEST_INT}: ${bound}`);
    }
    const isPowerOfTwo = (bound & (bound - 1)) === 0;
    if (isPowerOfTwo) return Math.floor(this.#next(31) / (2 ** 31 / bound));
    for (;;) {
      const bits = this.#next(31);
      const value = bits % bound;
      // A draw from the last, incomplete block would favour small values.
      if (bits - value + (bound - 1) <= LARGEST_INT) return value;
    }
  }

  nextDouble(): number {
    return (this.#next(26) * 2 ** 27 + this.#next(27)) / 2 ** 53;
  }

  #next(bits: number): number {
    this.#state = BigInt.asUintN(48, this.#state * MULTIPLIER + ADDEND);
    return Number(this.#state >> BigInt(48 - bits));
  }
}
