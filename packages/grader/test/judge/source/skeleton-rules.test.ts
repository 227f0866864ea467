import { expect, test } from "vitest";
import { judgeSource } from "../../../src/judge/source/judge-source.ts";
import { sourceCheck } from "../../../src/judge/source/rules.ts";
import { inClass, testSnippets } from "./support.ts";

const source = `import java.util.Random;
public class Game {
  private static final String ROCK = "R";
  private int wins;
  private int ties;
  public Game(Random random) {}
  public void play(String move) {}
  private void reset() {}
}`;
const edited = ([find, replace]) => {
  expect(source).toContain(find);
  return source.replace(find, replace);
};

testSnippets("skeleton", {
  wrap: edited,
  options: { source },
  fails: [
    ["class Game", "class Other"],
    ["private int wins;", "// private int wins;"],
    ["private int wins", "private long wins"],
    ["private int wins", "private static int wins"],
    ['"R"', '"Rock"'],
    ["private void reset", "public void reset"],
    ["private void reset() {}", "class Inner { private void reset() {} }"],
    ["void play", "int play"],
    ["String move", "char move"],
    ["move) {}", "move) throws Exception {}"],
    ["Random random", ""],
  ],
  warns: [
    ["String move", "String choice"],
    ["int wins;", "int wins = 1;"],
  ],
  passes: [
    ["reset() {}", "reset() { wins = 0; } private int extra; private void reset(int n) {}"],
    ["int wins;\n  private int ties;", "int ties = 0, wins;"],
    ['private static final String ROCK = "R"', 'final private static String ROCK/* ! */="R"'],
    ["Random random", "final java.util.Random random"],
  ],
});

testSnippets("required-calls", {
  wrap: (text) => inClass(`void reset() {} ${text}`),
  options: { calls: { play: ["reset", "nextInt"] } },
  fails: [
    'void play() { r.nextInt(); /* reset(); */ say("reset()"); }',
    "void play(Scanner in) { in.nextInt(); in.reset(); }",
    "void play() { r.nextInt(); } void unused() { reset(); }",
    "void play() { reset(); }",
    "void other() { reset(); r.nextInt(); }",
  ],
  passes: [
    "void play() { this.reset(); r.nextInt(); }",
    "void play() { start(); } void start() { reset(); draw(); } void draw() { r.nextInt(); }",
  ],
});

test("a deleted method costs the skeleton check, and not the call of it too", async () => {
  const { verdicts } = await judgeSource(
    [{ path: "Game.java", text: edited(["private void reset() {}", ""]) }],
    [
      sourceCheck("source.required-calls", 1, { calls: { play: ["reset"] } }),
      sourceCheck("source.skeleton", 1, { source }),
    ],
  );
  expect(verdicts).toMatchObject({
    "source.skeleton": { message: "Game.java:2: The skeleton's method reset() is missing." },
    "source.required-calls": { status: "passed" },
  });
});
