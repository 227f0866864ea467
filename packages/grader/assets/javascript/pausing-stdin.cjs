// At a terminal, closing readline lets a program end. On a pipe that stays open, Node may go on
// reading for ever. This makes a paused pipe behave as the terminal does.
const { get } = Object.getOwnPropertyDescriptor(process, "stdin");
let stdin;

Object.defineProperty(process, "stdin", {
  configurable: true,
  enumerable: true,
  get() {
    stdin ??= get
      .call(process)
      .on("pause", () => stdin.listenerCount("readable") === 0 && stdin.unref?.())
      .on("resume", () => stdin.ref?.());
    return stdin;
  },
});
