import { type Level, NO_GAMES, type RandomSource, type Tally, withGame } from "@autograder/core";
import { PageStuck } from "../../../browser/watchdog.ts";
import type { View, Visitor } from "../visitors/visitor.ts";
import { type Aim, Game } from "./game.ts";
import { type Ending, nearestLine } from "./reader.ts";
import type { Fault } from "./record.ts";
import type { Referee } from "./referee.ts";
import { MY_STATES } from "./statistics.ts";

/** The grader cannot tell who won, so no figure can be judged. */
export const UNCLEAR_ENDING = "unclear ending";

/** One visitor at play. Every page that it gets is judged. */
export class Player<V extends Visitor = Visitor> {
  readonly visitor: V;
  game: Game | undefined;
  tally: Tally = NO_GAMES;
  ending: Ending | undefined;
  /** Whether a choice of levels came before the last game. */
  hadLevels = false;
  readonly #referee: Referee;
  readonly #random: RandomSource;
  readonly #newName: () => string;
  #name = "";

  constructor(visitor: V, referee: Referee, random: RandomSource, newName: () => string) {
    [this.visitor, this.#referee, this.#random, this.#newName] = [
      visitor,
      referee,
      random,
      newName,
    ];
  }

  async arrive(): Promise<void> {
    [this.#name, this.game, this.tally, this.ending] = [
      this.#newName(),
      undefined,
      NO_GAMES,
      undefined,
    ];
    const { standard } = this.#referee;
    const view = await this.act("opens the home page for the first time", standard, () =>
      this.visitor.arrive(),
    );
    if (view.isGame || view.status >= 400)
      await this.#halt(
        this.#referee.wrongPage(standard, "For a new visitor", "the home page", view),
      );
    await this.#fail(...this.#referee.home(view, this.tally));
  }

  async start(level: Level): Promise<void> {
    const { view, how, hadLevels } = await this.act(undefined, level, () =>
      this.visitor.start(level.name),
    );
    this.#referee.record.step(`${this.#name} ${how}`);
    if (!view.isGame)
      await this.#halt(
        this.#referee.wrongPage(level, `On starting a ${level.name} game`, "the game's page", view),
      );
    this.hadLevels = hadLevels ?? this.hadLevels;
    if (hadLevels === false) {
      const who = this.ending ? `who has ${this.ending} a game` : "who is new";
      const message = `A visitor ${who} is not offered a choice of all the levels: ${this.#referee.levelNames.join(", ")}.`;
      await this.#fail({
        check: "levels",
        mistake: "levels not offered",
        message,
        hint: "Wherever a page offers a game, it must offer each level by its name.",
        expected: "a link, button or option for each level",
        found: `the visitor ${how}, and the game begins`,
      });
    }
    this.game = new Game(level);
    await this.#fail(...this.#referee.gamePage(view, this.game));
  }

  /** Starts a game, or makes the next guess. */
  async step(level: Level, aim: Aim): Promise<void> {
    if (!this.game) return this.start(level);
    await this.guess(this.game.choose(aim, this.#referee.trustsHints, this.#random));
  }

  async guessInvalidly(text: string): Promise<void> {
    const game = this.game;
    const view =
      game && (await this.act(`guesses "${text}"`, game.level, () => this.visitor.guess(text)));
    if (!game || !view) return;
    const after = `After the invalid guess "${text}"`;
    if (!view.isGame && view.status >= 400) {
      // Only this visitor's game is lost.
      await this.#fail(this.#referee.wrongPage(game.level, after, "the game's page", view));
      return this.arrive();
    }
    const left = game.left;
    if (!view.isGame) {
      game.left--;
      await this.#fail(this.#referee.wrongPage(game.level, after, "the game's page", view));
      return this.#end(view, game, Number(text));
    }
    const faults = this.#referee.gamePage(view, game);
    const spent = this.#referee.fault(
      game.level,
      "invalid guess counted",
      `${after}, a guess has been used up.`,
      `${left} left`,
      `${game.left} left`,
    );
    if (game.left < left) await this.#fail(spent);
    else await this.#fail(this.#referee.refusal(view, game, text), ...faults);
  }

  async guess(guess: number): Promise<void> {
    const [referee, game] = [this.#referee, this.game as Game];
    const { level } = game;
    const view = await this.act(`guesses ${guess}`, level, () => this.visitor.guess(String(guess)));
    const isRefused = view === undefined || (view.isGame && referee.isRefusal(view, game));
    (isRefused ? game.refused : game.guessed).push(guess);
    // No fault stops play, unless there is nothing left to guess.
    const isExhausted = game.refused.length + game.guessed.length > game.max;
    const fail = (fault: Fault): Promise<void> =>
      isExhausted ? this.#halt(fault) : this.#fail(fault);
    if (isRefused) {
      const found = view ? nearestLine(view.text, "You entered") : "the page does not send it";
      return fail(
        referee.fault(
          level,
          "valid guess refused",
          `In a ${level.name} game, the guess ${guess} is refused.`,
          `any guess from 0 to ${level.max}`,
          found,
        ),
      );
    }
    game.left--;
    if (!view.isGame) return this.#end(view, game, guess);
    if (game.left <= 0 || isExhausted) {
      const message = `A ${level.name} game goes on after ${game.guessed.length} wrong guesses.`;
      await fail(
        referee.fault(
          level,
          "game does not end",
          message,
          "the home page",
          nearestLine(view.text, "guesses left"),
        ),
      );
    }
    await this.#fail(...referee.gamePage(view, game), ...referee.wrongGuess(view, game, guess));
    if (!game.isBeyondRange || referee.beyondRange.has(level) || referee.record.has("hint")) return;
    const fault = referee.fault(
      level,
      "number out of range",
      `In a ${level.name} game, the hidden number was ${game.hintsText}.`,
      `a number from 0 to ${level.max}`,
      game.hintsText,
    );
    referee.beyondRange.set(level, await referee.record.verdictOn(fault, this.visitor));
  }

  /** Notes a step and takes it. A page that hangs is a fault of the game. */
  async act<T>(step: string | undefined, level: Level, action: () => Promise<T>): Promise<T> {
    if (step) this.#referee.record.step(`${this.#name} ${step}`);
    return action().catch((error) => {
      if (!(error instanceof PageStuck)) throw error;
      return this.#halt(
        this.#referee.fault(
          level,
          "page hangs",
          `The page ${error.message}.`,
          "a page that responds",
          error.message,
        ),
      );
    });
  }

  async #end(view: View, game: Game, guess: number): Promise<void> {
    const referee = this.#referee;
    const { wording } = referee.reader;
    if (view.status >= 400)
      await this.#halt(
        referee.wrongPage(
          game.level,
          `After the guess ${guess}${game.left === 0 ? ", the last of its game" : ""}`,
          "the next page",
          view,
        ),
      );
    // Only a right guess ends a game early.
    const ending = referee.reader.ending(view.text);
    if (!ending || (ending === "lost" && game.left > 0)) {
      const expected = game.left > 0 ? wording.won : `"${wording.won}" or "${wording.lost}"`;
      const message = `The game ended with ${game.left} guesses left, and the page does not say ${game.left > 0 ? "that it was won" : "whether it was won or lost"}.`;
      return this.#halt(
        referee.fault(
          game.level,
          UNCLEAR_ENDING,
          message,
          expected,
          nearestLine(view.text, expected),
        ),
      );
    }
    const isWon = ending === "won";
    [this.game, this.ending, this.tally] = [undefined, ending, withGame(this.tally, isWon)];
    referee.ledger.add(isWon);
    referee.record.step(`${this.#name} has ${ending}`);
    for (const [state, holds] of Object.entries(MY_STATES))
      if (holds(this.tally, isWon)) referee.statesSeen.add(state);
    await this.#fail(
      ...referee.home(view, this.tally, wording[ending]),
      referee.untrueHints(game, isWon ? guess : undefined),
    );
  }

  async #fail(...faults: (Fault | undefined)[]): Promise<void> {
    for (const fault of faults) await this.#referee.record.fail(fault, this.visitor);
  }

  #halt(fault: Fault): Promise<never> {
    return this.#referee.record.halt(fault, this.visitor);
  }
}
