import type { Level } from "@autograder/core";
import type { BrowserVisitor } from "../visitors/browser-visitor.ts";
import type { View } from "../visitors/visitor.ts";
import type { Aim } from "./game.ts";
import type { Player } from "./player.ts";
import type { Referee } from "./referee.ts";
import { MY_STATES } from "./statistics.ts";

export type Pair = [Player<BrowserVisitor>, Player<BrowserVisitor>];

/** How rarely a correct application may miss each state that play waits for. */
const RISK = 1e-10;
const AIMS: Aim[][] = [
  ["win", "win", "lose"],
  ["lose", "lose", "win"],
  ["win", "lose", "win"],
];
const MOST_GROUPS = 40;

/** The number of tries after which something of this chance has all but surely happened. */
function triesFor(chance: number): number {
  return Math.ceil(Math.log(RISK) / Math.log(1 - chance));
}

/** Two visitors in the browser, turn about, until a game has been started after a win and after a loss. */
export async function playInBrowser(pair: Pair, referee: Referee): Promise<void> {
  const { standard, ledger, record } = referee;
  const [first, second] = pair;
  for (const player of pair) await player.arrive();
  for (const player of pair) await player.start(standard);
  const invalid = [String(standard.max + 1), "-1", ...(first.visitor.takesLetters ? ["abc"] : [])];
  for (const text of invalid) await first.guessInvalidly(text);
  const wanted = new Set(["won", "lost"]);
  const blindWins = standard.guesses / (standard.max + 1);
  // With hints, the first few games are aimed. Those that follow are blind, so their chances are known.
  const aimed = 8;
  const most = aimed + pair.length + triesFor(Math.min(blindWins, 1 - blindWins));
  for (let turn = 0; wanted.size > 0; turn++) {
    const player = turn % 2 === 0 ? second : first;
    if (!player.game) wanted.delete(player.ending ?? "");
    const isAimed = ledger.ours.games < aimed;
    await player.step(
      standard,
      !isAimed
        ? "blind"
        : wanted.has("won") && (player === first || !wanted.has("lost"))
          ? "win"
          : "lose",
    );
    if (ledger.ours.games <= most) continue;
    const [never] = wanted;
    await record.halt(
      referee.fault(
        standard,
        `never ${never}`,
        `None of ${most} games was ${never}.`,
        "some games won and some lost",
        `no game ${never}`,
      ),
      player.visitor,
    );
  }
}

/** Each level is chosen by a new visitor and after a game, while a bystander starts another level. */
export async function playLevels(
  player: Player,
  bystander: Player,
  referee: Referee,
  others: Level[],
): Promise<void> {
  for (const [index, level] of others.entries()) {
    await player.arrive();
    await player.start(level);
    await bystander.arrive();
    await bystander.start(referee.standard);
    if (index === 0) await player.guessInvalidly(String(level.max + 1));
    if (player.game) await player.guess(level.max);
    await finish(player, level);
    await player.start(others[(index + 1) % others.length] as Level);
  }
}

/** Groups of new visitors play three games each, turn about, until every telling state has come up. */
export async function playForStatistics(players: Player[], referee: Referee): Promise<void> {
  const { standard, ledger, record, statesSeen } = referee;
  const missing = (): string[] => [
    ...(record.has("my-stats")
      ? []
      : Object.keys(MY_STATES).filter((state) => !statesSeen.has(state))),
    ...(record.has("global-stats") || ledger.hasTestedRounding
      ? []
      : ["a percentage of all games that tells rounding apart"]),
  ];
  for (let group = 0; group === 0 || (group < MOST_GROUPS && missing().length > 0); group++) {
    for (const player of players) await player.arrive();
    while (players.some(({ tally }) => tally.games < 3)) {
      for (const [index, player] of players.entries()) {
        const aim = AIMS[(group + index) % AIMS.length]?.[player.tally.games];
        if (aim) await player.step(standard, aim);
      }
    }
  }
  for (const state of missing())
    record.warnings.add(`This never came up in play, so it was not checked: ${state}.`);
}

/**
 * Plays until each end of a level's range has been the hidden number. The other end is guessed
 * first, so that each win also proves a hint. `fewestGames` gives a number beyond it time to show.
 */
export async function playForRange(
  player: Player,
  referee: Referee,
  level: Level,
  fewestGames: number,
): Promise<void> {
  const most = triesFor(1 / (level.max + 1));
  let games = 0;
  const isWonBy = async (end: number): Promise<boolean> => {
    games++;
    await player.start(level);
    await player.guess(level.max - end);
    if (!player.game) return false;
    await player.guess(end);
    // A guess that is refused has been reported, and would never win.
    const isWon = player.game ? player.game.refused.includes(end) : player.ending === "won";
    await finish(player, level);
    return isWon;
  };
  await player.arrive();
  for (const end of [level.max, 0]) {
    let tries = 0;
    while (tries < most && !(await isWonBy(end))) tries++;
    if (tries < most) continue;
    const message = `In ${most} ${level.name} games, the hidden number was never ${end}.`;
    const fault = referee.fault(
      level,
      "number never drawn",
      message,
      `every number from 0 to ${level.max}`,
      `never ${end}`,
    );
    return referee.record.fail(
      {
        ...fault,
        hint: "Look at where the number is drawn, and at the bound that it is drawn with.",
      },
      player.visitor,
    );
  }
  // The hint after one guess tells, so these games need not be played to their end.
  for (; games < fewestGames && !referee.beyondRange.has(level); games++) {
    await player.start(level);
    await player.guess(level.max);
    if (player.game) await player.arrive();
  }
  // A level must not outlast its game.
  if (level !== referee.standard) await player.start(referee.standard);
}

/** The starter's redirects. With levels, a known visitor's `/` and a bare `/game` need not work. */
export async function playStrangers(
  player: Player<BrowserVisitor>,
  referee: Referee,
  home: string,
): Promise<void> {
  const { standard, record } = referee;
  const { visitor } = player;
  async function expectPage(
    page: "home" | "game's",
    after: string,
    step: string,
    action: () => Promise<View | undefined>,
  ): Promise<void> {
    const view = await player.act(step, standard, action);
    if (!view || (view.isGame === (page !== "home") && view.status < 400)) return;
    await record.fail(referee.wrongPage(standard, after, `the ${page} page`, view), visitor);
  }
  await player.arrive();
  await player.start(standard);
  const { link } = visitor;
  if (!player.hadLevels && link === new URL("game", home).href) {
    await expectPage("game's", "When a known visitor opened /", "opens the home page again", () =>
      visitor.open(home),
    );
  }
  await visitor.forget();
  await expectPage(
    "home",
    "After a guess from an unknown visitor",
    "loses the session's cookie, and guesses 1",
    () => visitor.guess("1"),
  );
  if (link === undefined) return;
  await visitor.forget();
  await expectPage(
    "home",
    "When an unknown visitor opened the game",
    `loses the cookie again, and opens ${link}`,
    () => visitor.open(link),
  );
}

async function finish(player: Player, level: Level): Promise<void> {
  while (player.game) await player.step(level, "win");
}
