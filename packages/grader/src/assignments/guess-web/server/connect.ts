import { once } from "node:events";
import { Agent } from "node:http";
import * as net from "node:net";
import type { Duplex } from "node:stream";

export interface Address {
  host: string;
  port: number;
}

/** Rejects when nothing listens there. */
export type Dial = (address: Address) => Promise<Duplex>;

const LOOPBACKS: readonly string[] = ["127.0.0.1", "::1"];

export const dialDirectly: Dial = async (address) => {
  const socket = net.connect({ ...address, noDelay: true });
  await once(socket, "connect");
  return socket;
};

/** Sends every request to `address`, and keeps connections open between them. */
export function agentFor(dial: Dial, address: Address): Agent {
  const agent = new Agent({ keepAlive: true });
  agent.createConnection = (_, done) => {
    dial(address).then(
      (socket) => done?.(null, socket),
      (error) => done?.(error, undefined as never),
    );
    return undefined;
  };
  return agent;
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
