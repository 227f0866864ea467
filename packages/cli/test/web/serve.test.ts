import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";

const bin = fileURLToPath(new URL("../../../../bin/games.js", import.meta.url));
const serve = (...args: string[]) => execa("node", [bin, "serve", ...args], { reject: false });

async function started(game: string) {
  const server = serve(game, "--port", "0");
  onTestFinished(() => void server.kill());
  const [line] = await once(server.stdout, "data");
  return new URL(/http:\S+/.exec(String(line))?.[0] ?? "");
}

test("serves the application on loopback, and says when its port is taken", async () => {
  const url = await started("guess-web");
  expect(url.hostname).toBe("127.0.0.1");
  expect(await (await fetch(url)).text()).toContain("Welcome to the Guessing Game");
  const second = await serve("guess-web", "--port", url.port);
  expect(second.stderr).toContain("another program is using it");
  expect(second.exitCode).toBe(3);
});

test("serves the page's files and no others", async () => {
  const url = await started("rps-web");
  expect(await (await fetch(url)).text()).toContain("<h1>Rock Paper Scissors</h1>");
  const image = await fetch(new URL("leftRockHand.jpg", url));
  expect(image.headers.get("content-type")).toBe("image/jpeg");
  expect((await fetch(new URL("..%2fguess-web/style.css", url))).status).toBe(404);
});

test.each([
  [["guess-web", "--port", "70000"], "--port needs a whole number from 0 to 65535"],
  [["rps"], "Choose from: guess-web, rps-web"],
])("refuses %j", async (args, message) => {
  const { stderr, exitCode } = await serve(...args);
  expect(stderr).toContain(message);
  expect(exitCode).toBe(2);
});
