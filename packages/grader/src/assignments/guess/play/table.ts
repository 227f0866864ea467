import { type Direction, type GuessRules, meansYes } from "@autograder/core";
import type { Conversation } from "../../../run/conversation.ts";
import { type GamePlan, paddingBefore, runsOf } from "./game-plan.ts";
import type { Habits } from "./habits.ts";
import { introductionLength } from "./introduction.ts";
import type { Answer, PlayedGame } from "./played-game.ts";
import type { Reader, Reading } from "./reader.ts";
import { search } from "./search.ts";
import { ASKS_FOR_A_NUMBER, LOSS, PRELUDE } from "./vocabulary.ts";
import { wordsOf } from "./words.ts";

const MOST_REFUSALS = 6;

export interface TableSetup {
  max: number;
  /** The maximum as handed in. */
  usualMax: number;
  rules: GuessRules;
  reader: Reader;
  habits: Habits;
}

/** Plays one run of the guessing game by meaning, and records how each game went. */
export class Table {
  readonly games: PlayedGame[] = [];
  /** The largest guess that both the constant and the banner allow. */
  readonly bound: number;
  readonly introduction: number;
  readonly opening: Reading;
  /** Whether the program took an answer the wrong way, which spoils a scenario's aim. */
  wentAstray = false;

  readonly #talk: Conversation;
  readonly #setup: TableSetup;
  #state: "game" | "question" | "over" = "game";

  /** A question before the first game, such as for a name, is answered so that play can go on. */
  static async open(talk: Conversation, setup: TableSetup): Promise<Table> {
    const introduction = introductionLength(talk.output, setup.rules, setup.reader);
    const { banner, prompt } = setup.reader.read(talk.output, introduction);
    if (!banner && talk.isWaiting && PRELUDE.test(prompt)) await talk.type("y");
    return new Table(talk, setup, introduction);
  }

  private constructor(talk: Conversation, setup: TableSetup, introduction: number) {
    const { reader, max, usualMax } = setup;
    this.#talk = talk;
    this.#setup = setup;
    this.introduction = introduction;
    this.opening = reader.read(talk.output, this.inputs === 0 ? introduction : 0);
    this.bound = this.opening.banner?.max === usualMax ? Math.min(max, usualMax) : max;
  }

  get counts(): number[] {
    return this.games.map(({ guesses }) => guesses.length);
  }

  get inputs(): number {
    return this.#talk.turns.length - 1;
  }

  /** Plays a game, first answering `word` if one has just ended. False when that did not work. */
  async play(plan: GamePlan = {}, word = this.#setup.habits.yes): Promise<boolean> {
    if (this.#state === "question" && word !== undefined) await this.#answer(word);
    if (this.#state !== "game") return false;
    const game: PlayedGame = {
      opening: this.inputs,
      guesses: [],
      outcome: "cut short",
      answers: [],
    };
    this.games.push(game);
    const { habits } = this.#setup;
    habits.mostGames = Math.max(habits.mostGames, this.games.length);
    const opening = this.games.length === 1 ? this.opening : this.#read();
    if (opening.win && opening.prompt !== "" && (opening.asksAgain || this.#talk.ending))
      game.outcome = "won";
    else await this.#guess(game, plan);
    const isFinished = game.outcome === "won" || game.outcome === "ended";
    const last = this.#read();
    const restarts =
      game.guesses.length > 0 &&
      !last.asksAgain &&
      (last.banner !== undefined || last.prompt === this.opening.prompt);
    this.#state = isFinished && this.#talk.isWaiting && !restarts ? "question" : "over";
    return isFinished;
  }

  /** Says no, in plainer words if need be, until the program ends. */
  async leave(word = this.#setup.habits.no): Promise<void> {
    for (let tries = 0; tries < MOST_REFUSALS && this.#state !== "over"; tries++) {
      if (this.#state === "game") await this.play();
      if (this.#state === "question")
        await this.#answer((tries === 0 ? word : this.#setup.habits.no) ?? "n");
    }
  }

  /** Whether this reply to a guess ends the game. */
  #endsGame(reading: Reading): boolean {
    if (reading.win || (reading.asksAgain && reading.prompt !== this.opening.prompt)) return true;
    const isNewQuestion =
      reading.prompt !== this.opening.prompt && !ASKS_FOR_A_NUMBER.test(reading.prompt);
    // In words that we do not know, a win still shows as a count and another question.
    return (
      isNewQuestion &&
      !reading.hint &&
      /\d/.test(reading.lines.join()) &&
      !this.#talk.ending &&
      reading.lines.length > 1 &&
      reading.lines.at(-1) !== ""
    );
  }

  async #guess(game: PlayedGame, plan: GamePlan): Promise<void> {
    const { habits } = this.#setup;
    const hints = new Map<number, { direction: Direction | undefined; words: string }>();
    const goesOn = (output: string): boolean => !this.#endsGame(this.#setup.reader.read(output));
    /** Returns whether the game goes on. */
    const type = async (guess: number, times = 1): Promise<boolean> => {
      const typed = await this.#talk.repeat(String(guess), times, goesOn);
      for (let count = 0; count < typed; count++) game.guesses.push(guess);
      if (typed === 0) return false;
      const reading = this.#read();
      if (this.#endsGame(reading)) {
        const isLost = hints.has(guess) || LOSS.test(this.#talk.output);
        game.outcome = reading.win || !isLost ? "won" : "ended";
        if (game.outcome === "won") habits.noteWin(guess, hints);
        return false;
      }
      hints.set(guess, { direction: reading.hint?.direction, words: wordsOf(reading) });
      return this.#talk.isWaiting;
    };
    const directionAt = (guess: number): Direction | undefined =>
      hints.get(guess)?.direction ?? habits.meanings.get(hints.get(guess)?.words ?? "");

    for (const [guess, times] of runsOf(plan.script ?? [])) if (!(await type(guess, times))) return;
    const guesses = search(
      this.bound,
      habits.hints,
      new Map([...hints.keys()].map((guess) => [guess, directionAt(guess)])),
      plan.first,
    );
    for (
      let next = guesses.next();
      !next.done;
      next = guesses.next(directionAt(next.value.guess))
    ) {
      const [wrong] = game.guesses;
      const padding = paddingBefore(game.guesses.length + 1, next.value.isCertain, plan);
      if (wrong !== undefined && padding > 0 && !(await type(wrong, padding))) return;
      if (!(await type(next.value.guess))) return;
    }
    game.outcome = "unwinnable";
  }

  async #answer(given: string): Promise<void> {
    const { habits, reader } = this.#setup;
    const isComplete = (output: string): boolean => reader.read(output).figures.best !== undefined;
    this.#state = "over";
    for (let [word, tries] = [given, 0]; tries < MOST_REFUSALS && this.#talk.isWaiting; tries++) {
      await this.#talk.type(word, isComplete);
      const outcome = this.#outcomeOfAnswer();
      this.games.at(-1)?.answers.push({ word, turn: this.inputs, outcome });
      if (outcome !== "silence")
        habits.noteAnswer(word, outcome === "game" || outcome === "end" ? outcome : "trouble");
      this.wentAstray ||= outcome !== "silence" && outcome !== (meansYes(word) ? "game" : "end");
      if (outcome === "game") this.#state = "game";
      if (outcome !== "asked again" && outcome !== "silence") return;
      if (outcome === "asked again") word = (meansYes(given) ? habits.yes : habits.no) ?? word;
    }
  }

  #outcomeOfAnswer(): Answer["outcome"] {
    const { banner, win, prompt, asksAgain, figures } = this.#read();
    const { ending } = this.#talk;
    const hasFigures = Object.keys(figures).length > 0;
    if (ending) {
      if (banner) return ending.kind === "exit" && ending.code === 0 ? "game" : "cut short";
      return hasFigures || (ending.kind === "exit" && ending.code === 0) ? "end" : "cut short";
    }
    if (banner || (win && asksAgain) || (prompt !== "" && prompt === this.opening.prompt))
      return "game";
    if (hasFigures && !asksAgain) return "end";
    if (prompt === "") return "silence";
    return !asksAgain && ASKS_FOR_A_NUMBER.test(prompt) ? "game" : "asked again";
  }

  #read(): Reading {
    return this.#setup.reader.read(this.#talk.output);
  }
}
