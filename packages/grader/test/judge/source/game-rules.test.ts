import { inMain, testSnippets } from "./support.ts";

const BANNER = 'say("Im thinking of a number between 1 and " + MAX + " ...");';
const TURN = 'g = in.nextInt(); if (g < s) say("Its higher"); if (g > s) say("Its lower");';
const GAME = `while (g != s) { ${TURN} }`;
const ASK = 'say("Do you want to play agian?"); a = in.next();';
const STATS =
  'say("Total games: " + n); say("Total gusses = " + t); say("Avg = " + t / n); say("Best: " + b);';

/** The body of `main`, then those of the methods one, two and three. */
const wrap = ([main, ...bodies]) =>
  inMain(
    `Scanner in = new Scanner(System.in); ${main}`,
    bodies
      .map((text, at) => `static void ${["one", "two", "three"][at]}(Scanner in) { ${text} }`)
      .join("\n"),
  );

testSnippets("game-method", {
  wrap,
  fails: [
    [""],
    [`while (x) { ${GAME} ${ASK} }`],
    [`while (x) { ${BANNER} while (g != s) one(in); ${ASK} }`, TURN],
    [GAME, `${BANNER} ${GAME}`],
    ["one(in);", `do { ${GAME} ${ASK} } while (x);`],
    ["one(in);", `${BANNER} ${GAME} two(in);`, ASK],
    ["one(in);", `${GAME} say("Another round?"); a = in.next();`],
    ["one(in);", `${GAME} say("Encore ?"); x = in.next().charAt(0) == 'y';`],
    ["one(in);", `while (x) { ${TURN} if (g == s) { ${ASK} } }`],
  ],
  warns: [["one(in);", `${BANNER} two(in); ${ASK}`, GAME]],
  passes: [
    [`while (x) { ${BANNER} one(in); ${ASK} }`, GAME],
    ["one(in);", `while (x) { two(in); ${ASK} }`, `${BANNER} ${GAME}`],
    [`while (x) { one(in); ${ASK} }`, `${TURN} if (g != s) one(in);`],
    [`while (x) { one(in); ${ASK} }`, `${BANNER} ${TURN}`],
    [`one(in); ${ASK} if (x) main(args);`, GAME],
    ["one(in);", `say("Will you play again?"); ${GAME}`],
    ['one(in); say("Do you want to play again? ");', `say("Do you want to play a game?"); ${GAME}`],
    ["one(in);", 'while (done.equals("no")) { String s = in.next(); g = Integer.parseInt(s); }'],
    ["one(in);", 'while (g != s) { g = Integer.parseInt(in.next()); say("Plus ! Try again"); }'],
    ["one(in);", `while (g != s) { String word = in.next(); g = Integer.valueOf(word); }`],
  ],
});

testSnippets("stats-method", {
  wrap,
  fails: [
    ["one(in);", GAME],
    [`one(in); ${STATS}`, GAME],
    [STATS, STATS],
    ["one(in);", `${GAME} ${STATS}`],
    ["one(in);", `two(in); ${STATS}`, GAME],
    ["one(in);", `${ASK} if (x) { ${STATS} }`],
    ['one(in); say("Total games"); say(n); say("Best game"); say(b);', ""],
  ],
  warns: [
    ["one(in); two(in);", 'say("Total games = " + n);', 'say("Best game = " + b);'],
    ['say("Parties : " + n + ", moyenne : " + t / n);'],
  ],
  passes: [
    ['say("Overall results:"); one(in);', STATS],
    ["one(in);", `${GAME} ${ASK} two(in);`, STATS],
    ['say("Total guesses so far: " + t); one(in);', STATS],
    ['say("Do your best, on average"); one(in);', STATS],
    ["", STATS],
    [
      'String line = "Best game = " + b; one(in);',
      'say("Total games = " + n); say("Average = " + t / n); say(line);',
    ],
    [
      'one(in); say("Best wishes, " + name);',
      'say("Total games = " + n); say("Average = " + t / n);',
    ],
    ["one(in);", 'System.out.println("Parties : " + n + ", moyenne : " + t / n);'],
    [
      "one(in); two(in);",
      `${GAME} say("You got it in a total of " + n + " guesses");`,
      'say("Games = " + n); say("Guesses = " + t); say("Average = " + t / n); say("Best = " + b);',
    ],
    [
      "one(in); two(in);",
      `${GAME} say("Total guesses: " + n);`,
      'say("Games = " + n); say("Tries = " + t); say("Average = " + t / n); say("Best = " + b);',
    ],
  ],
});
