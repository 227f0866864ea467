// Runs in the sandbox, whose loopback cannot be reached from outside: starts the application, and
// carries connections to it as HTTP/2 streams over standard input and output.
const { spawn } = require("node:child_process");
const http2 = require("node:http2");
const net = require("node:net");
const { Duplex } = require("node:stream");

const [command, ...args] = process.argv.slice(2);
spawn(command, args, { stdio: ["ignore", 2, 2] }).on("exit", (code) => process.exit(code ?? 1));

const server = http2.createServer().on("stream", (stream, { host, port }) => {
  const socket = net.connect({ host, port: Number(port), noDelay: true }, () => {
    if (stream.destroyed) return;
    stream.respond();
    stream.pipe(socket).pipe(stream);
  });
  socket.on("error", () => (stream.headersSent ? stream.end() : stream.destroy()));
  stream.on("error", () => {}).on("close", () => socket.destroy());
});
server.emit("connection", Duplex.from({ readable: process.stdin, writable: process.stdout }));
