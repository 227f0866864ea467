import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import {
  GUESS_WEB_LEVELS,
  makeWebGuess,
  NO_GAMES,
  type RandomSource,
  refusalText,
  startWebGame,
  type Tally,
  type WebGame,
  GUESS_WEB_WORDING as WORDING,
  withGame,
} from "@autograder/core";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { getSignedCookie, setSignedCookie } from "hono/cookie";
import { secureHeaders } from "hono/secure-headers";
import * as z from "zod";
import { assetPath } from "../../paths.ts";
import { gamePage, homePage, problemPage } from "./pages.ts";
import { type SessionLimits, Sessions } from "./sessions.ts";

const COOKIE = "visitor";
const MAX_FORM_BYTES = 16_384;
const MAX_ECHO = 40;
const LIMITS: SessionLimits = { idleSeconds: 120, capacity: 10_000, now: () => performance.now() };

const formSchema = z.object({ myGuess: z.string() }).catch({ myGuess: "" });

interface Visitor {
  tally: Tally;
  game?: WebGame;
  /** The answer to the last guess. */
  messages: string[];
}

export function guessWebApplication(random: RandomSource, limits?: Partial<SessionLimits>): Hono {
  const visitors = new Sessions<Visitor>({ ...LIMITS, ...limits });
  const key = randomBytes(32).toString("hex");
  const style = readFileSync(assetPath("guess-web/style.css"), "utf8");
  let all = NO_GAMES;

  async function visitorOf(c: Context): Promise<Visitor | undefined> {
    const id = await getSignedCookie(c, key, COOKIE);
    return id ? visitors.get(id) : undefined;
  }

  const app = new Hono();
  app.use(secureHeaders({ contentSecurityPolicy: { defaultSrc: ["'self'"] } }));
  app.notFound((c) => c.html(problemPage("There is no such page."), 404));
  app.get("/style.css", (c) =>
    c.body(style, 200, { "Content-Type": "text/css", "Cache-Control": "max-age=3600" }),
  );
  app.use((c, next) => {
    c.header("Cache-Control", "no-store");
    return next();
  });

  app.get("/", async (c) => {
    if (await visitorOf(c)) return c.redirect("/game");
    const id = visitors.add({ tally: NO_GAMES, messages: [] });
    await setSignedCookie(c, COOKIE, id, key, { httpOnly: true, sameSite: "Lax", path: "/" });
    return c.html(homePage(all, NO_GAMES));
  });

  app.get("/game", async (c) => {
    const visitor = await visitorOf(c);
    if (!visitor) return c.redirect("/");
    const level = GUESS_WEB_LEVELS.find(({ name }) => name === c.req.query("level"));
    visitor.game ??= startWebGame(level ?? GUESS_WEB_LEVELS[0], random);
    return c.html(gamePage(visitor.game, visitor.messages));
  });

  const shortForm = bodyLimit({
    maxSize: MAX_FORM_BYTES,
    onError: (c) => c.html(problemPage("That is too long to be a guess."), 413),
  });
  app.get("/guess", (c) => c.redirect("/"));
  app.post("/guess", shortForm, async (c) => {
    const { myGuess } = formSchema.parse(await c.req.parseBody().catch(() => undefined));
    const visitor = await visitorOf(c);
    if (!visitor?.game) return c.redirect("/", 303);
    const { result, game } = makeWebGuess(visitor.game, myGuess);
    if (result === "won" || result === "lost") {
      all = withGame(all, result === "won");
      visitor.tally = withGame(visitor.tally, result === "won");
      visitor.game = undefined;
      visitor.messages = [];
      return c.html(homePage(all, visitor.tally, result));
    }
    visitor.game = game;
    visitor.messages =
      result === "higher" || result === "lower"
        ? [WORDING.wrong, `${WORDING[result]}.`]
        : [refusalText(shortened(myGuess), game.level.max, WORDING)];
    // Redirected, so that a reload does not spend another guess.
    return c.redirect("/game", 303);
  });
  return app;
}

function shortened(guess: string): string {
  const characters = [...guess.trim()];
  return characters.slice(0, MAX_ECHO).join("") + (characters.length > MAX_ECHO ? "…" : "");
}
