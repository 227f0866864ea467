import { masked, splitLines } from "../../../judge/console/lines.ts";
import type { Conversation } from "../../../run/conversation.ts";
import { type Reading, readOutput } from "./reading.ts";

/** The player's side of one run: what is typed, and what is made of the replies. */
export class Seat {
  readonly talk: Conversation;

  /** Typed in place of the player's own inputs, for as long as they last. */
  readonly #given: string[];
  readonly #routine = new Set<string>();

  constructor(talk: Conversation, given: readonly string[]) {
    this.talk = talk;
    this.#given = [...given];
  }

  get turn(): number {
    return this.talk.turns.length - 1;
  }

  get nextGiven(): string | undefined {
    return this.#given[0];
  }

  /** Returns what was typed, which is `own` once the given inputs are used up. */
  async type(own: string): Promise<string> {
    const input = this.#given.shift() ?? own;
    await this.talk.type(input);
    return input;
  }

  /** Lines that come before a game's first guess mean nothing when they come again. */
  learnRoutine(): void {
    for (const line of splitLines(this.talk.output)) this.#routine.add(masked(line));
  }

  read(): Reading {
    return readOutput(this.talk.output, this.#routine);
  }
}
