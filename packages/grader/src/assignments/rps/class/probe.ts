import type { Conversation } from "../../../run/conversation.ts";

const MARK = "\n@@probe\t";
const ANSWER = /\n@@probe\t(value|null|threw|missing|headers)\t(.*)\n/g;

/** What GraderProbe.java prints when it waits for commands. */
export const READY = `${MARK}ready\n`;

export interface Answer {
  kind: "value" | "null" | "threw" | "missing" | "headers";
  text: string;
  /** What the class printed during the call. */
  printed: string;
}

/** Talks to GraderProbe.java. Whatever else is printed comes from the student's class. */
export class Probe {
  hasOwnOutput = false;

  readonly #talk: Conversation;

  constructor(talk: Conversation) {
    this.#talk = talk;
  }

  get isReady(): boolean {
    return this.#talk.isWaiting && this.#talk.output.endsWith(READY);
  }

  /** An answer for each command. There are fewer when one of them never returned. */
  async ask(...commands: string[]): Promise<Answer[]> {
    if (!this.isReady) return [];
    const output = await this.#talk.type(commands.join("\t"));
    const answers: Answer[] = [];
    let from = 0;
    for (const { 0: whole, 1: kind, 2: escaped = "", index } of output.matchAll(ANSWER)) {
      const text = escaped.replace(/%(25|0A|0D|09)/g, (code) => decodeURIComponent(code));
      answers.push({ kind: kind as Answer["kind"], text, printed: output.slice(from, index) });
      from = index + whole.length;
    }
    this.hasOwnOutput ||= answers.some(({ printed }) => printed !== "");
    return answers.slice(0, commands.length);
  }

  async end(): Promise<void> {
    if (this.isReady) await this.#talk.type("end");
  }
}
