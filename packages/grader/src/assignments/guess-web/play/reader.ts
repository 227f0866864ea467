import type { Direction, GuessWebWording } from "@autograder/core";
import type { View } from "../visitors/visitor.ts";

export type Ending = "won" | "lost";

const LOOSE_ENDINGS: Record<Ending, RegExp> = {
  won: /congrat|read my mind|\byou (won|win|got it|guessed it)\b|well done/i,
  lost: /too bad|better luck|\byou (lost|lose)\b|game over|out of guesses/i,
};
const LOOSE_HINTS: Record<Direction, RegExp> = {
  higher: /higher|greater|bigger|larger|too (low|small)/i,
  lower: /lower|smaller|less than|too (high|big|large)/i,
};
const LOOSE_LEFT =
  /(\d+) (?:more )?(?:guess|tr|attempt|chance)\S* (?:left|remain)|(?:left|remaining):? (\d+)/i;

/** HTML folds spaces, CSS may change case, and `*feel*` may be set in italics. */
function squeeze(text: string): string {
  return text.toLowerCase().replace(/[\s*]/g, "").replace(/[‘’]/g, "'");
}

/** Reads a page: exactly for its wording, and loosely for its meaning, so that play can go on. */
export class Reader {
  readonly wording: GuessWebWording;
  readonly #patterns = new Map<string, RegExp>();
  #last = { text: "", squeezed: "" };

  constructor(wording: GuessWebWording) {
    this.wording = wording;
  }

  /** What stands in a wording's slots, if the text has that wording. Its last full stop is optional. */
  match(text: string, template: string): Record<string, string> | undefined {
    if (this.#last.text !== text) this.#last = { text, squeezed: squeeze(text) };
    const found = this.#patternOf(template).exec(this.#last.squeezed);
    return found ? { ...found.groups } : undefined;
  }

  says(text: string, sentence: string): boolean {
    return this.match(text, sentence) !== undefined;
  }

  isGame(box: string | null, text: string): boolean {
    return box === "myGuess" || (box !== null && this.prompt(text).left !== undefined);
  }

  prompt(text: string): { max?: number; left?: number } {
    const last = this.match(text, this.wording.lastPrompt);
    const exact = this.match(text, this.wording.prompt) ?? (last && { left: "1", ...last });
    const loose = LOOSE_LEFT.exec(text);
    const max = [...text.matchAll(/\b0 ?(?:and|to|-) ?(\d+)/g)].at(-1)?.[1];
    return {
      max: whole(exact?.max) ?? whole(max),
      left: whole(exact?.left) ?? whole(loose?.[1] ?? loose?.[2]),
    };
  }

  ending(text: string): Ending | undefined {
    return (
      onlyOne(["won", "lost"], (each) => this.says(text, this.wording[each])) ??
      onlyOne(["won", "lost"], (each) => LOOSE_ENDINGS[each].test(text.replace(/^.*%.*$/gm, "")))
    );
  }

  hint(text: string): { direction: Direction; isExact: boolean } | undefined {
    const exact = onlyOne(["higher", "lower"], (each) => this.says(text, this.wording[each]));
    const direction = exact ?? onlyOne(["higher", "lower"], (each) => LOOSE_HINTS[each].test(text));
    return direction && { direction, isExact: exact !== undefined };
  }

  /** A line that has both directions, as the handout's "lower/higher" has. */
  twoWayHint(text: string): string | undefined {
    return text
      .split("\n")
      .find((line) => Object.values(LOOSE_HINTS).every((words) => words.test(line)))
      ?.trim()
      .slice(0, 200);
  }

  gameCount(text: string): number | undefined {
    const { noGames, oneGame, manyGames } = this.wording;
    const few = [noGames, oneGame].findIndex((sentence) => this.says(text, sentence));
    return few >= 0
      ? few
      : whole(
          this.match(text, manyGames)?.games ?? /(\d+) games? (?:\w+ ){0,2}played/i.exec(text)?.[1],
        );
  }

  /** All that the checks can take from a page, to tell whether two readings of it agree. */
  factsOf({ title, text, isGame }: View): string {
    const matches = Object.values(this.wording).map((template) => this.match(text, template));
    const meaning = isGame
      ? [this.prompt(text), this.hint(text)]
      : [this.ending(text), this.gameCount(text)];
    return JSON.stringify([squeeze(title), isGame, matches, meaning]);
  }

  #patternOf(template: string): RegExp {
    const known = this.#patterns.get(template);
    if (known) return known;
    const seen = new Set<string>();
    const source = squeeze(template)
      .replace(/\.+$/, "")
      .replace(/\{(\w+)\}|\W/g, (character, name?: string) => {
        if (!name) return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
        return seen.size === seen.add(name).size ? ".{0,24}?" : `(?<${name}>.{0,24}?)`;
      });
    return this.#patterns.set(template, new RegExp(source)).get(template) as RegExp;
  }
}

/** The line of a page that has most words in common with a sentence, to show beside it. */
export function nearestLine(text: string, sentence: string): string {
  const wordsOf = (line: string): string[] => line.toLowerCase().match(/\p{L}{3,}|%/gu) ?? [];
  const wanted = new Set(wordsOf(sentence));
  const scoreOf = (line: string): number =>
    new Set(wordsOf(line).filter((word) => wanted.has(word))).size;
  const lines = text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  const [best = ""] = lines.toSorted((a, b) => scoreOf(b) - scoreOf(a));
  return (
    (scoreOf(best) >= wanted.size / 2 ? best : lines.join(" | ")).slice(0, 400) || "an empty page"
  );
}

function whole(text: string | undefined): number | undefined {
  return text !== undefined && /^-?\d[\d,]*$/.test(text)
    ? Number(text.replaceAll(",", ""))
    : undefined;
}

function onlyOne<const T>(choices: T[], holds: (choice: T) => boolean): T | undefined {
  const found = choices.filter(holds);
  return found.length === 1 ? found[0] : undefined;
}
