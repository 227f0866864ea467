import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/** A loopback server that counts its connections and answers every request with `status`. */
export async function listener(status = 200) {
  const server = createServer((_, response) => response.writeHead(status).end()).listen(
    0,
    "127.0.0.1",
  );
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, "listening");
  const seen = { port: server.address().port, connections: 0 };
  return Object.assign(seen, { server: server.on("connection", () => seen.connections++) });
}
