// Runs in the sandbox, whose loopback cannot be reached from outside: starts the application, and
// carries connections to it over standard input and output. server/relay.ts describes the lines.
const { spawn } = require("node:child_process");
const { connect } = require("node:net");
const { createInterface } = require("node:readline");

const [command, ...args] = process.argv.slice(2);
spawn(command, args, { stdio: ["ignore", 2, 2] }).on("exit", (code) => process.exit(code ?? 1));

const sockets = new Map();
const tell = (...words) => process.stdout.write(`${words.join(" ")}\n`);

function open(id, host, port) {
  const socket = connect({ host, port: Number(port), noDelay: true }, () => tell(id, "open"));
  sockets.set(id, socket);
  socket.on("data", (bytes) => tell(id, "data", bytes.toString("base64")));
  socket.on("error", () => {});
  socket.on("close", () => {
    sockets.delete(id);
    tell(id, "close");
  });
}

createInterface({ input: process.stdin }).on("line", (line) => {
  const [id, event, first, second] = line.split(" ");
  if (event === "open") open(id, first, second);
  else if (event === "data") sockets.get(id)?.write(first, "base64");
  else sockets.get(id)?.destroy();
});
