/** Past this many steps, a new route is remembered only as far as where it turns off. */
const MOST_STEPS = 50_000;

/** `line` is typed `times` times. A step with no times marks the start or the end of a case. */
interface Step {
  line: string;
  times: number;
  next: Step[];
}

/** Every sequence of inputs that one assignment's programs were given, as a tree. */
export class Routes {
  readonly start: Step = { line: "", times: 0, next: [] };
  size = 0;

  async close(): Promise<void> {}
}

/** Thrown out of a player when its program was sent input that it should not have had. */
export class Unforeseen extends Error {}

/**
 * Follows one program along the routes. Most of a class is given the very same inputs, and waiting
 * for each reply costs more than the programs do. So wherever all earlier programs went on alike,
 * those inputs are sent ahead. The player still chooses each one from the replies: if it ever
 * chooses another, this throws, and the program must be judged again.
 */
export class Foresight {
  wasWrong = false;

  readonly #routes: Routes;
  readonly #sendsAhead: boolean;
  #at: Step | undefined;
  /** Sent, and not yet typed by the player. */
  #ahead: Step[] = [];

  /** Without `sendsAhead`, it only learns this program's route. */
  constructor(routes: Routes, sendsAhead: boolean) {
    this.#routes = routes;
    this.#sendsAhead = sendsAhead;
    this.#at = routes.start;
  }

  get isAhead(): boolean {
    return this.#ahead.length > 0;
  }

  beginCase(seed: number): void {
    this.#advance(`seed ${seed}`, 0);
  }

  endCase(): void {
    if (this.isAhead) this.fail();
    this.#advance("end", 0);
  }

  /** Notes what the player types, and returns the text that is to be sent now. */
  type(line: string, times: number): string {
    const due = this.#ahead.shift();
    if (due && (due.line !== line || due.times !== times)) this.fail();
    this.#advance(line, times);
    if (due) return "";
    if (this.#sendsAhead && this.#at) this.#ahead = stretchAfter(this.#at);
    return [{ line, times }, ...this.#ahead]
      .map((step) => `${step.line}\n`.repeat(step.times))
      .join("");
  }

  fail(): never {
    this.wasWrong = true;
    throw new Unforeseen("The program left the route of its inputs.");
  }

  #advance(line: string, times: number): void {
    const from = this.#at;
    this.#at = from?.next.find((step) => step.line === line && step.times === times);
    if (!from || this.#at) return;
    if (this.#routes.size >= MOST_STEPS && from.next.length !== 1) return;
    this.#at = { line, times, next: [] };
    from.next.push(this.#at);
    this.#routes.size++;
  }
}

/** The inputs up to the next fork, or to the end of the case. */
function stretchAfter({ next }: Step): Step[] {
  const stretch: Step[] = [];
  for (let [step, other] = next; step?.times && !other; [step, other] = step.next)
    stretch.push(step);
  return stretch;
}
