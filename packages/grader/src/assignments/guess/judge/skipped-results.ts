import type { Reader } from "../play/reader.ts";
import type { Table } from "../play/table.ts";
import type { Observed } from "./observed.ts";
import type { Trial } from "./trial.ts";

const PLAIN_NO = ["n", "no"];

/** The answer on which a run ended cleanly, if no statistics followed it. */
export function wordWithoutResults({ table, run }: Observed, reader: Reader): string | undefined {
  const answer = table.games.at(-1)?.answers.at(-1);
  if (answer?.outcome !== "end" || run.ending.kind !== "exit" || run.ending.code !== 0)
    return undefined;
  const { figures } = reader.read(run.turns[answer.turn]?.output ?? "", 0);
  return Object.keys(figures).length === 0 ? answer.word : undefined;
}

/**
 * For a program that prints its statistics after some kinds of no only: a word that brings them.
 * One game is played with each word, so that nothing but the answer differs.
 */
export async function findWordForResults(
  trial: Trial,
  reader: Reader,
): Promise<string | undefined> {
  const bare = trial.observed.find((each) => wordWithoutResults(each, reader) !== undefined);
  const word = bare && wordWithoutResults(bare, reader);
  if (!bare || word === undefined) return undefined;
  const showsResults = async (no: string): Promise<boolean> => {
    const player = async (table: Table): Promise<void> => {
      await table.play();
      await table.leave(no);
    };
    const played = await trial.play(bare.run.name, bare.run.seed, bare.max, player, false);
    const output = played?.table.games[0]?.answers[0]?.outcome === "end" && played.run.turns.at(-1);
    return output ? Object.keys(reader.read(output.output, 0).figures).length > 0 : false;
  };
  if (await showsResults(word)) return undefined;
  for (const no of PLAIN_NO) if (no !== word && (await showsResults(no))) return no;
  return undefined;
}
