// The user calls coin tosses until enough calls are right. The grader reads each toss from what
// the program says, so a program passes however it draws its random numbers.
import {
  type Constants,
  type Dialogue,
  defineAssignment,
  type Judge,
  knownDraws,
  type Line,
  type RandomSource,
  say,
} from "autograder";

const SIDES = ["heads", "tails"];
const LONG_GAME = 100;

function* coinToss(random: RandomSource, { GOAL = 3 }: Constants): Dialogue {
  let lines: Line[] = [say(`Call ${GOAL} tosses right to win.`, "goal")];
  let tosses = 0;
  for (let right = 0; right < GOAL; tosses++) {
    const call = yield { lines, prompt: say("Heads or tails? ") };
    const side = SIDES[random.nextInt(2)];
    const isRight = call.toLowerCase() === side;
    if (isRight) right++;
    lines = [say(`It is ${side}.`), say(isRight ? "Right!" : "Wrong.", "verdict")];
  }
  return { lines: [...lines, say(`Tosses: ${tosses}`, "tosses")] };
}

/** Plays one game, compares it with the reference, and returns the tosses that it showed. */
async function playGame(
  judge: Judge,
  calls: string[],
  GOAL?: number,
): Promise<number[] | undefined> {
  const tosses: number[] = [];
  const played = await judge.play(
    `goal-${GOAL ?? "as-handed-in"}`,
    async (program) => {
      while (program.isWaiting && tosses.length < 4 * LONG_GAME) {
        const reply = await program.type(calls[tosses.length % calls.length] ?? "");
        tosses.push(/tails/i.test(reply.split("\n")[0] ?? "") ? 1 : 0);
      }
    },
    { constants: GOAL ? { GOAL } : {} },
  );
  if (played) judge.compare(played, knownDraws(tosses));
  return played && tosses;
}

export default defineAssignment({
  game: { constants: { GOAL: 3 }, start: coinToss },
  checks: [
    { id: "goal", title: "The first line shows GOAL", points: 10 },
    { id: "verdict", title: "Each call is judged rightly, in capitals or not", points: 25 },
    { id: "tosses", title: "After GOAL right calls, it counts the tosses", points: 20 },
    { id: "fair", title: "The coin shows both sides", points: 15 },
  ],
  async judge(judge) {
    await playGame(judge, ["tails", "heads"], 1);
    await playGame(judge, ["HEADS", "Tails", "heads"]);
    const tosses = await playGame(judge, SIDES, LONG_GAME);
    // A fair coin shows one side 40 times running less than once in a billion.
    if (!tosses || tosses.length < 40) return;
    if (new Set(tosses).size === 2) judge.pass("fair");
    else
      judge.fail("fair", {
        message: `All ${tosses.length} tosses came up ${SIDES[tosses[0] ?? 0]}.`,
        hint: "Toss again for every call, and check the range of your random number.",
      });
  },
});
