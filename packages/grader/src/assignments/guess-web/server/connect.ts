import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import * as http2 from "node:http2";
import * as net from "node:net";
import { Duplex } from "node:stream";
import { assetPath } from "../../../paths.ts";
import type { Launch } from "../../../run/sandbox/sandbox.ts";

export interface Address {
  host: string;
  port: number;
}

/** Rejects when nothing listens there. */
export type Dial = (address: Address) => Promise<Duplex>;

export const LOOPBACKS: readonly string[] = ["127.0.0.1", "::1"];

export const dialDirectly: Dial = async (address) => {
  const socket = net.connect({ ...address, noDelay: true });
  await once(socket, "connect");
  return socket;
};

/** Runs `launch` under the relay, which `dialThroughRelay` talks to. */
export function underRelay(launch: Launch): Launch {
  const relay = assetPath("guess-web", "relay.cjs");
  const readOnly = [...(launch.readOnly ?? []), relay];
  return {
    ...launch,
    command: process.execPath,
    args: [relay, launch.command, ...launch.args],
    readOnly,
  };
}

/** Over the process's own pipes, so the sandbox needs no opening, and no socket file to trust. */
export function dialThroughRelay({ stdin, stdout }: ChildProcessWithoutNullStreams): Dial {
  const pipes = Duplex.from({ readable: stdout, writable: stdin }).on("error", () => {});
  const session = http2
    .connect("http://relay", { createConnection: () => pipes })
    .on("error", () => {});
  return async ({ host, port }) => {
    const stream = session.request({ ":method": "POST", host, port: String(port) });
    return new Promise((resolve, reject) => {
      stream.on("response", () => resolve(stream)).on("error", reject);
      stream.on("close", () => reject(new Error("connection refused")));
    });
  };
}

/** The first of these addresses at which something listens. */
export async function findListener(dial: Dial, ports: number[]): Promise<Address | undefined> {
  for (const address of ports.flatMap((port) => LOOPBACKS.map((host) => ({ host, port })))) {
    const socket = await dial(address).catch(() => undefined);
    if (socket?.destroy()) return address;
  }
  return undefined;
}

export async function freePort(): Promise<number> {
  const server = net.createServer().listen(0, LOOPBACKS[0]);
  await once(server, "listening");
  const { port } = server.address() as net.AddressInfo;
  await once(server.close(), "close");
  return port;
}
