import { parseWholeNumber } from "@autograder/core";
import type { Game, GamePlan } from "./game.ts";
import { endingOf } from "./game-end.ts";
import type { Habits } from "./habits.ts";
import { promptOf, rangeIn } from "./reading.ts";
import { search } from "./search.ts";
import type { Seat } from "./seat.ts";
import { isOverAtOnce, isReplyToAGuess, isSetupAfterAll, wordToGuessOn } from "./turns.ts";

const MOST_QUESTIONS = 8;

/** Plays from the questions before a game to its last guess, and keeps the record in `game`. */
export class OneGame {
  readonly game: Game;
  /** Whether the program ended on an answer to a question before the game. */
  wasTurnedAway = false;

  readonly #seat: Seat;
  readonly #habits: Habits;

  constructor(seat: Seat, habits: Habits) {
    this.#seat = seat;
    this.#habits = habits;
    this.game = {
      opening: seat.turn,
      stated: undefined,
      guesses: [],
      outcome: "cut short",
      closing: [],
    };
  }

  /** `question` is how the program last asked whether to play again. */
  async play(plan: GamePlan, question: string): Promise<void> {
    await this.#open(question);
    if (this.game.outcome === "cut short") await this.#guess(plan);
  }

  /** Answers whatever is asked before the first guess. */
  async #open(question: string): Promise<void> {
    const [seat, { talk }] = [this.#seat, this.#seat];
    for (let asked = 0; asked < MOST_QUESTIONS; asked++) {
      const reading = seat.read();
      this.#startHere();
      if (isOverAtOnce(reading, question)) {
        this.game.outcome = "skipped";
        return;
      }
      const answer = this.#habits.setupAnswer(talk.output);
      if (answer === undefined || !talk.isWaiting) return;
      const value = parseWholeNumber(await seat.type(answer));
      const reply = seat.read();
      if (value !== undefined && isReplyToAGuess(reply)) return this.#note(value, reading.prompt);
      const isAskedAgain = reply.prompt === reading.prompt && /\p{L}/u.test(reply.prompt);
      if (!talk.ending && !isAskedAgain) continue;
      this.#habits.noteSetupRefusal(reading.prompt);
      this.wasTurnedAway = talk.ending !== undefined;
    }
  }

  async #guess({ script = [], atLeast = 0 }: GamePlan): Promise<void> {
    const [game, seat, habits] = [this.game, this.#seat, this.#habits];
    const { talk, turn: start } = seat;
    const goesOn = (): boolean => game.outcome === "cut short" && talk.isWaiting;
    const guess = async (wanted: number): Promise<void> => {
      const before = talk.output;
      if (game.guesses.length === 0) seat.learnRoutine();
      const value = parseWholeNumber(await seat.type(String(wanted)));
      const isSetup =
        game.guesses.length === 0 &&
        seat.turn - start < MOST_QUESTIONS &&
        talk.isWaiting &&
        isSetupAfterAll(before, talk.output);
      if (isSetup) this.#startHere();
      else if (value !== undefined) await this.#note(value, promptOf(before));
    };
    while (seat.nextGiven !== undefined && goesOn()) await guess(0);
    for (const value of script) if (goesOn()) await guess(value);
    const clues = { stated: game.stated, seen: habits.seen, isReversed: habits.isReversed };
    const guesses = search(clues, script.length > 0 ? undefined : habits.testingGuess);
    let next = guesses.next();
    while (!next.done && goesOn()) {
      await guess(next.value);
      const last = game.guesses.at(-1);
      if (!last) continue;
      while (game.guesses.length < atLeast && last.reading.complaints.length === 0 && goesOn())
        await guess(last.value);
      next = guesses.next(habits.directionOf(last.reading));
    }
    if (goesOn()) game.outcome = "unwinnable";
  }

  #startHere(): void {
    this.game.opening = this.#seat.turn;
    this.game.stated = rangeIn(this.#seat.talk.output);
  }

  async #note(value: number, prompt: string): Promise<void> {
    const reading = this.#seat.read();
    this.#habits.guessPrompts.add(prompt);
    if (this.game.guesses.length === 0) this.#habits.firstPrompts.add(prompt);
    const { talk } = this.#seat;
    const yes = talk.isWaiting ? wordToGuessOn(reading) : undefined;
    const outcome =
      yes === undefined
        ? endingOf(reading, value, this.game, this.#habits, talk.ending)
        : undefined;
    if (outcome === "won") this.#habits.lastPrompts.add(reading.prompt);
    this.game.guesses.push({ value, turn: this.#seat.turn, reading });
    this.game.outcome = outcome ?? "cut short";
    if (yes !== undefined) await this.#seat.type(yes);
  }
}
