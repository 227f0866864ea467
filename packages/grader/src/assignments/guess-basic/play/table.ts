import { parseWholeNumber } from "@autograder/core";
import { masked, splitLines } from "../../../judge/console/lines.ts";
import type { Conversation } from "../../../run/conversation.ts";
import type { Answer, Game, GamePlan } from "./game.ts";
import type { Habits } from "./habits.ts";
import type { Reply } from "./questions.ts";
import { lastLines, promptOf, rangeIn, readOutput } from "./reading.ts";
import { search } from "./search.ts";
import { smallTalk } from "./setup.ts";
import {
  answerOutcome,
  endingOf,
  farewellTo,
  isOverAtOnce,
  isReplyToAGuess,
  isSetupAfterAll,
  sequelOf,
} from "./turns.ts";

const MOST_QUESTIONS = 8;
const MOST_FAREWELLS = 3;

/** Plays one run of any guessing game by meaning, and records how each game went. */
export class Table {
  readonly games: Game[] = [];
  readonly answers: Answer[] = [];
  /** How the program last asked whether to play again. */
  question = "";
  /** Whether the program ended on an answer to a question before a game. */
  wasTurnedAway = false;

  readonly #talk: Conversation;
  readonly #habits: Habits;
  /** Typed in place of the table's own inputs, for as long as they last. */
  readonly #given: string[];
  readonly #routine = new Set<string>();
  #state: "opening" | "question" | "over" = "opening";

  constructor(talk: Conversation, habits: Habits, given: readonly string[] = []) {
    [this.#talk, this.#habits, this.#given] = [talk, habits, [...given]];
  }

  get turn(): number {
    return this.#talk.turns.length - 1;
  }

  get hasGivenInputs(): boolean {
    return this.#given.length > 0;
  }

  /** Plays a game, first saying yes if one has just ended. False when none was played to its end. */
  async play(plan: GamePlan = {}): Promise<boolean> {
    if (this.#state === "question")
      await this.#answer(/^(n|q|0|false)/i.test(this.#given[0] ?? "") ? "no" : "yes");
    if (this.#state !== "opening") return false;
    this.#state = "over";
    const game = await this.#open();
    this.games.push(game);
    if (game.outcome === "cut short") await this.#guess(game, plan);
    if (game.outcome === "cut short" || game.outcome === "unwinnable") return false;
    if (game.outcome === "won") this.#habits.noteWin(game, game.guesses.at(-1)?.value ?? 0);
    await this.#close(game);
    return true;
  }

  async leave(): Promise<void> {
    if (this.#state === "question") await this.#answer("no");
  }

  /** Answers whatever is asked before the first guess. */
  async #open(): Promise<Game> {
    const game: Game = {
      opening: this.turn,
      stated: undefined,
      guesses: [],
      outcome: "cut short",
      closing: [],
    };
    for (let asked = 0; asked < MOST_QUESTIONS; asked++) {
      const { output } = this.#talk;
      const reading = readOutput(output, this.#routine);
      if (isOverAtOnce(reading, this.question))
        return { ...game, opening: this.turn, outcome: "skipped" };
      const answer = this.#habits.setupAnswer(output);
      Object.assign(game, { opening: this.turn, stated: rangeIn(output) });
      if (answer === undefined || !this.#talk.isWaiting) break;
      const typed = await this.#type(answer);
      const [value, reply] = [
        parseWholeNumber(typed),
        readOutput(this.#talk.output, this.#routine),
      ];
      if (value !== undefined && isReplyToAGuess(reply)) {
        this.#note(game, value, reading.prompt);
        break;
      }
      const isAskedAgain = reply.prompt === reading.prompt && /\p{L}/u.test(reply.prompt);
      if (!this.#talk.ending && !isAskedAgain) continue;
      this.#habits.noteSetupRefusal(reading.prompt);
      this.wasTurnedAway = this.#talk.ending !== undefined;
    }
    return game;
  }

  async #guess(game: Game, { script = [], atLeast = 0 }: GamePlan): Promise<void> {
    const [habits, start] = [this.#habits, this.turn];
    const goesOn = (): boolean => game.outcome === "cut short" && this.#talk.isWaiting;
    const guess = async (wanted: number): Promise<void> => {
      const before = this.#talk.output;
      if (game.guesses.length === 0) this.#learnRoutine(before);
      const value = parseWholeNumber(await this.#type(String(wanted)));
      const isSetup =
        game.guesses.length === 0 &&
        this.turn - start < MOST_QUESTIONS &&
        this.#talk.isWaiting &&
        isSetupAfterAll(before, this.#talk.output);
      if (isSetup) Object.assign(game, { opening: this.turn, stated: rangeIn(this.#talk.output) });
      else if (value !== undefined) this.#note(game, value, promptOf(before));
    };
    while (this.hasGivenInputs && goesOn()) await guess(0);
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

  #learnRoutine(opening: string): void {
    for (const line of splitLines(opening)) this.#routine.add(masked(line));
  }

  #note(game: Game, value: number, prompt: string): void {
    const reading = readOutput(this.#talk.output, this.#routine);
    const outcome = endingOf(reading, value, game, this.#habits, this.#talk.ending);
    this.#habits.guessPrompts.add(prompt);
    game.guesses.push({ value, turn: this.turn, reading });
    game.outcome = outcome ?? "cut short";
  }

  /** Goes on to the question about another game, past any about a name. */
  async #close(game: Game): Promise<void> {
    for (let asked = 0; ; asked++) {
      const { output } = this.#talk;
      const { lines, question } = readOutput(output);
      game.closing.push(...lines.slice(0, question === undefined ? undefined : question + 1));
      const answer =
        question === undefined && asked < MOST_FAREWELLS ? smallTalk(output) : undefined;
      if (answer !== undefined && this.#talk.isWaiting) {
        await this.#type(answer);
        continue;
      }
      game.sequel = sequelOf(this.#talk, this.#habits);
      this.question = lastLines(lines.slice(question).join("\n"), 6);
      break;
    }
    if (game.sequel === "question") this.#state = "question";
    if (game.sequel === "new game") this.#state = "opening";
  }

  async #answer(reply: Reply): Promise<void> {
    const asked = promptOf(this.#talk.output);
    const chosen = this.#given[0] ?? this.#habits.wordFor(reply, this.question);
    if (chosen === undefined || !this.#talk.isWaiting) return;
    const word = await this.#type(chosen);
    for (let more = 0; reply === "no" && more < MOST_FAREWELLS && this.#talk.isWaiting; more++) {
      const farewell = farewellTo(this.#talk.output, asked, word, this.#habits);
      if (farewell === undefined) break;
      await this.#type(farewell);
    }
    const outcome = answerOutcome(reply, asked, this.#talk, this.#habits);
    this.answers.push({ reply, word, turn: this.turn, outcome });
    this.#state = outcome === "game" && reply === "yes" ? "opening" : "over";
  }

  async #type(own: string): Promise<string> {
    const input = this.#given.shift() ?? own;
    await this.#talk.type(input);
    return input;
  }
}
