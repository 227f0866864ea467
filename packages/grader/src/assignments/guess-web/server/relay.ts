import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { Duplex } from "node:stream";
import { assetPath } from "../../../paths.ts";
import { nodeFiles } from "../../../run/node-files.ts";
import type { Launch } from "../../../run/sandbox/sandbox.ts";
import type { Dial } from "./connect.ts";

const MAX_LINE = 2 ** 20;
/** What an `Agent` asks of a connection that it keeps. */
const LIKE_A_SOCKET = {
  setKeepAlive(): void {},
  setTimeout(): void {},
  ref(): void {},
  unref(): void {},
};

/** Runs `launch` under the relay, which `dialThroughRelay` talks to. */
export function underRelay(launch: Launch): Launch {
  const relay = assetPath("guess-web", "relay.cjs");
  const readOnly = [...(launch.readOnly ?? []), ...nodeFiles(), relay];
  return {
    ...launch,
    command: process.execPath,
    args: [relay, launch.command, ...launch.args],
    readOnly,
  };
}

/**
 * Over the process's own pipes, so the sandbox needs no opening, and no socket file to trust.
 * Each way, a line is `ID open`, `ID data BASE64` or `ID close`; ours adds the address to `open`.
 */
export function dialThroughRelay({ stdin, stdout }: ChildProcessWithoutNullStreams): Dial {
  const listeners = new Map<string, (event: string, data: string) => void>();
  const tell = (...words: (string | number)[]): unknown => stdin.write(`${words.join(" ")}\n`);
  let [unfinished, lastId] = ["", 0];
  stdout.setEncoding("latin1").on("data", (chunk: string) => {
    const lines = (unfinished + chunk).split("\n");
    unfinished = lines.pop()?.slice(0, MAX_LINE) ?? "";
    for (const [id = "", event = "", data = ""] of lines.map((line) => line.split(" ")))
      listeners.get(id)?.(event, data);
  });
  stdout.on("close", () => {
    for (const listener of listeners.values()) listener("close", "");
  });

  return ({ host, port }) =>
    new Promise((resolve, reject) => {
      const refusal = Object.assign(new Error("connection refused"), { code: "ECONNREFUSED" });
      if (stdout.closed) return reject(refusal);
      const id = String(++lastId);
      const connection = new Duplex({
        allowHalfOpen: false,
        read() {},
        write(bytes: Buffer, _, done) {
          tell(id, "data", bytes.toString("base64"));
          done();
        },
        destroy(error, done) {
          if (listeners.delete(id)) tell(id, "close");
          done(error);
        },
      });
      listeners.set(id, (event, data) => {
        if (event === "open") return resolve(Object.assign(connection, LIKE_A_SOCKET));
        if (event === "data") return void connection.push(Buffer.from(data, "base64"));
        listeners.delete(id);
        connection.push(null);
        reject(refusal);
      });
      tell(id, "open", host, port);
    });
}
