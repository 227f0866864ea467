import { type Direction, directionTo } from "@autograder/core";
import { masked } from "../../../judge/console/lines.ts";
import type { Game } from "./game.ts";
import { type Reply, wordsFor } from "./questions.ts";
import { promptOf, type Range, type Reading } from "./reading.ts";
import { setupAnswers } from "./setup.ts";

/** What has been learnt of one program, so that one fault does not spoil the later cases. */
export class Habits {
  isReversed = false;
  /** Whether a yes makes the program crash or hang, so that each run has one game. */
  breaksOnYes = false;
  /** The lowest and the highest secret so far. */
  seen: Range | undefined;
  /** The prompts at which a guess has been taken. */
  readonly guessPrompts = new Set<string>();
  /** Those of them that asked for a game's first guess. */
  readonly firstPrompts = new Set<string>();
  /** The prompts that have followed a win. */
  readonly lastPrompts = new Set<string>();
  /** The masked lines that have been a hint to a wrong guess. */
  readonly hintLines = new Set<string>();
  /** The masked replies that have held such a hint. */
  readonly hintedReplies = new Set<string>();
  /** The directions in which a secret has lain from a wrong guess. */
  readonly sides = new Set<Direction>();
  readonly #setupRefusals = new Map<string, number>();
  readonly #outOfRange = new Set<number>();
  readonly refused: Record<Reply, Set<string>> = { yes: new Set(), no: new Set() };
  /** What replies in words that we do not know have turned out to mean. `null`: both. */
  readonly #meanings = new Map<string, Direction | null>();

  wordFor(reply: Reply, question: string): string | undefined {
    if (reply === "yes" && this.breaksOnYes) return undefined;
    return wordsFor(reply, question).find((word) => !this.refused[reply].has(word));
  }

  /** The answer to a question before a game: the first that has not been turned down. */
  setupAnswer(output: string): string | undefined {
    const prompt = promptOf(output);
    if (this.isGuessPrompt(prompt)) return undefined;
    const answers = [...new Set(setupAnswers(output))];
    return answers[this.#setupRefusals.get(prompt) ?? 0] ?? answers[0];
  }

  noteSetupRefusal(prompt: string): void {
    this.#setupRefusals.set(prompt, (this.#setupRefusals.get(prompt) ?? 0) + 1);
  }

  /** A bare ">" may be any question's. */
  isGuessPrompt(prompt: string): boolean {
    return this.guessPrompts.has(prompt) && /\p{L}/u.test(prompt);
  }

  directionOf(reading: Reading): Direction | undefined {
    return reading.hint?.direction ?? this.#meanings.get(wordsOf(reading)) ?? undefined;
  }

  /** 0 and -1 often mean "quit", so they are not guessed without need. */
  isSafe(guess: number): boolean {
    return guess >= Math.min(1, this.seen?.low ?? 1);
  }

  /** A guess that must be wrong on a side that has not been seen yet. */
  get testingGuess(): number | undefined {
    if (!this.seen) return undefined;
    const beyond = (edge: number, step: number): number =>
      this.#outOfRange.has(edge + step) || !this.isSafe(edge + step) ? edge : edge + step;
    if (!this.sides.has("lower")) return beyond(this.seen.high, 1);
    return this.sides.has("higher") ? undefined : beyond(this.seen.low, -1);
  }

  noteWin({ guesses }: Game, secret: number): void {
    const { low = secret, high = secret } = this.seen ?? {};
    this.seen = { low: Math.min(low, secret), high: Math.max(high, secret) };
    let [right, wrong] = [0, 0];
    for (const { value, reading } of guesses.filter((guess) => guess.value !== secret)) {
      const [truth, { hint, lines }] = [directionTo(secret, value), reading];
      if (hint || reading.complaints.length === 0) this.sides.add(truth);
      else this.#outOfRange.add(value);
      if (hint) {
        this.hintLines.add(masked(lines[hint.line] ?? ""));
        this.hintedReplies.add(wordsOf(reading));
        if (hint.direction === truth) right++;
        else wrong++;
      } else {
        const words = wordsOf(reading);
        this.#meanings.set(
          words,
          (this.#meanings.has(words) ? this.#meanings.get(words) : truth) === truth ? truth : null,
        );
      }
    }
    if (right + wrong > 0) this.isReversed = right === 0;
  }
}

export function wordsOf({ lines }: Reading): string {
  return masked(lines.join(" "));
}
