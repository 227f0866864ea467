import type { SiteRequest } from "../../../browser/site.ts";

/** The requests that one action made, without those of redirects. */
export type Recipe = SiteRequest[];

/** Stands for the guess in a recipe. */
export const GUESS_SLOT = "GRADERGUESS";

/**
 * What the browser sent for each action. A page load costs a browser some fifty times what it costs
 * the server, so the hundreds of games that chance calls for repeat these requests without it.
 * That is sound only while each action always sends the same, and each page shows what its HTML says.
 */
export class Recipes {
  readonly #recipes = new Map<string, Recipe>();
  #areSound = true;

  get areSound(): boolean {
    return this.#areSound;
  }

  learn(action: string, recipe: Recipe): void {
    const known = this.#recipes.get(action) ?? recipe;
    this.#recipes.set(action, known);
    if (recipe.length === 0 || essenceOf(known) !== essenceOf(recipe)) this.distrust();
  }

  /** Learns a guess, with its slot where the box's value was. */
  learnGuess(level: string, recipe: Recipe, box: string): void {
    const field = new RegExp(
      `(^|[?&])(${new URLSearchParams([[box, ""]]).toString().replace(/[.*+]/g, "\\$&")})[^&#]*`,
    );
    const slotted = (text: string): string => text.replace(field, `$1$2${GUESS_SLOT}`);
    const requests = recipe.map((each) => ({
      ...each,
      url: slotted(each.url),
      body: each.body && slotted(each.body),
    }));
    if (!essenceOf(requests).includes(GUESS_SLOT)) this.distrust();
    this.learn(`guess ${level}`, requests);
  }

  distrust(): void {
    this.#areSound = false;
  }

  get(action: string): Recipe {
    const recipe = this.#recipes.get(action);
    if (!recipe) throw new Error(`The browser was never seen to ${action}.`);
    return recipe;
  }
}

export function startAction(level: string, isFirst: boolean): string {
  return `start ${isFirst ? "a first" : "another"} game at ${level}`;
}

function essenceOf(recipe: Recipe): string {
  return JSON.stringify(recipe.map(({ method, url, body }) => [method, url, body]));
}
