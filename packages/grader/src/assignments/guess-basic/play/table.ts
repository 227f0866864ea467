import type { Conversation } from "../../../run/conversation.ts";
import type { Answer, Game, GamePlan } from "./game.ts";
import type { Habits } from "./habits.ts";
import { OneGame } from "./one-game.ts";
import type { Reply } from "./questions.ts";
import { lastLines, promptOf, readOutput } from "./reading.ts";
import { Seat } from "./seat.ts";
import { smallTalk } from "./setup.ts";
import { answerOutcome, farewellTo, sequelOf } from "./turns.ts";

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
  readonly #seat: Seat;
  #state: "opening" | "question" | "over" = "opening";

  constructor(talk: Conversation, habits: Habits, given: readonly string[] = []) {
    this.#talk = talk;
    this.#habits = habits;
    this.#seat = new Seat(talk, given);
  }

  get turn(): number {
    return this.#seat.turn;
  }

  get hasGivenInputs(): boolean {
    return this.#seat.nextGiven !== undefined;
  }

  /** Plays a game, first saying yes if one has just ended. False when none was played to its end. */
  async play(plan: GamePlan = {}): Promise<boolean> {
    if (this.#state === "question")
      await this.#answer(/^(n|q|0|false)/i.test(this.#seat.nextGiven ?? "") ? "no" : "yes");
    if (this.#state !== "opening") return false;
    this.#state = "over";
    const one = new OneGame(this.#seat, this.#habits);
    await one.play(plan, this.question);
    const { game, wasTurnedAway } = one;
    this.games.push(game);
    this.wasTurnedAway ||= wasTurnedAway;
    if (game.outcome === "cut short" || game.outcome === "unwinnable") return false;
    if (game.outcome === "won") this.#habits.noteWin(game, game.guesses.at(-1)?.value ?? 0);
    await this.#close(game);
    return true;
  }

  async leave(): Promise<void> {
    if (this.#state === "question") await this.#answer("no");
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
        await this.#seat.type(answer);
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
    const chosen = this.#seat.nextGiven ?? this.#habits.wordFor(reply, this.question);
    if (chosen === undefined || !this.#talk.isWaiting) return;
    const word = await this.#seat.type(chosen);
    for (let more = 0; reply === "no" && more < MOST_FAREWELLS && this.#talk.isWaiting; more++) {
      const farewell = farewellTo(this.#talk.output, asked, word, this.#habits);
      if (farewell === undefined) break;
      await this.#seat.type(farewell);
    }
    const outcome = answerOutcome(reply, asked, this.#talk, this.#habits);
    this.answers.push({ reply, word, turn: this.turn, outcome });
    this.#state = outcome === "game" && reply === "yes" ? "opening" : "over";
  }
}
