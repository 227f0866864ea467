import type { Conversation } from "../../../run/conversation.ts";

const MARK = "\n@@probe\t";
const ANSWER = /\n@@probe\t(value|null|threw|missing|headers)\t(.*)\n/g;

/** What GraderProbe.java prints when it waits for commands. */
export const READY = `${MARK}ready\n`;

export interface Answer {
  kind: "value" | "null" | "threw" | "missing" | "headers";
  text: string;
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
    this.hasOwnOutput ||= output.replace(ANSWER, "").replace(READY, "") !== "";
    return [...output.matchAll(ANSWER)].slice(0, commands.length).map(([, kind, text = ""]) => ({
      kind: kind as Answer["kind"],
      text: text.replace(/%(25|0A|0D|09)/g, (code) => decodeURIComponent(code)),
    }));
  }

  async end(): Promise<void> {
    if (this.isReady) await this.#talk.type("end");
  }
}
