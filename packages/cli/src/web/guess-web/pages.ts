import {
  GUESS_WEB_LEVELS,
  gameCountText,
  globalStatsText,
  myStatsText,
  promptText,
  type Tally,
  type WebGame,
  GUESS_WEB_WORDING as WORDING,
} from "@autograder/core";
import { html } from "hono/html";

/** Every value in an `html` template is escaped. */
type Markup = ReturnType<typeof html>;

const INVITATIONS = { new: "Want to play a game?!?", won: "Do it again", lost: "How about it?" };

export function homePage(all: Tally, mine: Tally, ending?: "won" | "lost"): Markup {
  const levels = GUESS_WEB_LEVELS.map(
    ({ name, max, guesses }) => html`
      <li>
        <a href="/game?level=${name}">
          <b>${name}</b> <span>0 to ${max}</span> <span>${guesses} guesses</span>
        </a>
      </li>`,
  );
  return page(
    WORDING.homeTitle,
    html`
      ${ending && html`<p class="message ${ending}" role="status">${WORDING[ending]}</p>`}
      <section>
        <h2><a href="/game">${INVITATIONS[ending ?? "new"]}</a></h2>
        <ul class="levels" aria-label="Levels">${levels}</ul>
      </section>
      <div class="stats">
        <section>
          <h2>${WORDING.statsHeading}</h2>
          <p>${gameCountText(all.games, WORDING)}</p>
          ${all.games > 0 && html`<p>${globalStatsText(all, WORDING)}.</p>`}
        </section>
        <section>
          <h2>Your Stats</h2>
          <p>${myStatsText(mine, WORDING).replace(/\.?$/, ".")}</p>
        </section>
      </div>`,
  );
}

export function gamePage({ level, left }: WebGame, messages: readonly string[]): Markup {
  const lines = messages.map((message) => html`<p>${message}</p>`);
  return page(
    WORDING.gameTitle,
    html`
      ${lines.length > 0 && html`<div class="message" role="status">${lines}</div>`}
      <form action="/guess" method="post">
        <h2>${left === level.guesses ? WORDING.firstHeading : WORDING.laterHeading}</h2>
        <p><label for="guess">${promptText(level.max, left, WORDING)}</label></p>
        <input id="guess" name="myGuess" inputmode="numeric" autocomplete="off" autofocus>
        <button>Guess</button>
      </form>`,
  );
}

export function problemPage(message: string): Markup {
  return page(WORDING.gameTitle, html`<p>${message} <a href="/">Back to the game</a></p>`);
}

function page(title: string, content: Markup): Markup {
  return html`<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <link rel="stylesheet" href="/style.css">
  </head>
  <body>
    <main>
      <h1>${title}</h1>
      ${content}
    </main>
  </body>
</html>`;
}
