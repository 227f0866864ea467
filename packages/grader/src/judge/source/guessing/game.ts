import { calledFrom, firstReached } from "../java/calls.ts";
import { LOOPS } from "../java/declarations.ts";
import { inputReads } from "../java/input.ts";
import type { Program } from "../java/program.ts";
import type { JavaNode } from "../java/tree.ts";
import { calledName, isLibraryCall } from "../java/types.ts";
import { literalText } from "../java/values.ts";
import { phrasesOf, resembles } from "./phrases.ts";

// Students misspell the prompts and choose their own names, so the parts of a guessing game are
// known by what they do, with the wording as one more sign.

const READS_TEXT = /^(next|nextLine|readLine|readln)$/;
const HINT = /\b(higher|lower|too (high|low|big|small)|bigger|smaller|greater|larger)\b/i;
const ANOTHER_GAME = /\b(play|go)\w* again|\b(another|new|one more) (game|round)\b/i;
const YES_OR_NO = /^(y|yes|n|no|\^?(\[yy\]|\(\?i\)y).*)$/i;

/** Where a number that the user typed is obtained. */
export function guessReads(program: Program): JavaNode[] {
  const reads = inputReads(program);
  const parsed = program
    .find("method_invocation")
    .filter((call) =>
      ["parseInt", "valueOf"].some((m) => isLibraryCall(program, call, "Integer", m)),
    )
    .filter((call) => reads.length > 0 && call.find("array_access").length === 0);
  return [...reads.filter((call) => !READS_TEXT.test(calledName(call))), ...parsed];
}

export function hintsOf(program: Program): JavaNode[] {
  return phrasesOf(program).flatMap(({ at, text }) => (HINT.test(text) ? at : []));
}

/** The innermost loops, or recursive methods, that take guesses and answer them. */
export function guessLoops(program: Program): JavaNode[] {
  const reaches = (code: JavaNode, nodes: JavaNode[]): boolean =>
    !!firstReached(program, code, nodes);
  const [reads, hints] = [guessReads(program), hintsOf(program)];
  const recursive = program.methods
    .filter((method) => calledFrom(program, method.node).has(method))
    .flatMap(({ body }) => body ?? []);
  const reading = [...program.find(...LOOPS), ...recursive].filter((code) => reaches(code, reads));
  const answering = reading.filter((code) => reaches(code, hints));
  const loops = answering.length > 0 ? answering : reading;
  const isInside = (inner: JavaNode, outer: JavaNode): boolean =>
    outer.contains(inner) || (reaches(outer, [inner]) && !reaches(inner, [outer]));
  return loops.filter((loop) => !loops.some((other) => other !== loop && isInside(other, loop)));
}

/** Where a piece of code, or a method that it calls, asks whether to play again. */
export function replayQuestionIn(
  program: Program,
  code: JavaNode,
  wording: string,
): JavaNode | undefined {
  const first = (nodes: JavaNode[]): JavaNode | undefined => firstReached(program, code, nodes);
  const saying = (test: (text: string) => boolean): JavaNode[] =>
    phrasesOf(program).flatMap(({ at, text }) => (test(text) ? at : []));
  const worded = first(saying((text) => resembles(text, wording)));
  const answer = first(inputReads(program).filter((call) => READS_TEXT.test(calledName(call))));
  if (worded || !answer) return worded;
  const tests = program
    .find("string_literal", "character_literal")
    .filter((literal) => YES_OR_NO.test(literalText(literal)));
  return first(saying((text) => ANOTHER_GAME.test(text))) ?? first(tests);
}
