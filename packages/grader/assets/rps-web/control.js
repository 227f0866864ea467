// Runs before the page's own scripts. Chance is seeded, dialogs are reported and not shown, and
// time passes only when play.js says so, which makes an animated round as quick as a plain one.
export function control(seed) {
  const ROUND_MS = 15_000;
  const BACKGROUND_TIMERS = 20;
  const EPOCH = Date.UTC(2024, 0, 1);

  let state = seed;
  const random = () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
  Math.random = random;

  for (const kind of ["alert", "confirm", "prompt"]) {
    window[kind] = (text = "") => {
      document.documentElement.dataset.graderDialog ??= `${kind}("${text}")`;
      return kind === "confirm" || null;
    };
  }

  const timers = new Map();
  let [now, lastId, round, roundStart, owner] = [0, 0, 0, 0, 0];
  const schedule = (action, delay, repeats) => {
    const wait = Math.max(Number(delay) || 0, 1);
    timers.set(++lastId, { action, due: now + wait, every: repeats && wait, owner });
    return lastId;
  };
  const timer =
    (repeats) =>
    (action, delay, ...args) =>
      schedule(
        typeof action === "function" ? () => action(...args) : Function(action),
        delay,
        repeats,
      );
  const cancel = (id) => void timers.delete(id);
  Object.assign(window, {
    setTimeout: timer(false),
    setInterval: timer(true),
    requestAnimationFrame: (action) => schedule(() => action(now), 100, false),
    clearTimeout: cancel,
    clearInterval: cancel,
    cancelAnimationFrame: cancel,
  });
  performance.now = () => now;
  Date.now = () => EPOCH + now;
  window.Date = new Proxy(Date, {
    construct: (Real, args) => new Real(...(args.length > 0 ? args : [EPOCH + now])),
  });

  function run([id, entry]) {
    now = Math.max(now, entry.due);
    if (entry.every) entry.due = now + entry.every;
    else timers.delete(id);
    owner = entry.owner;
    try {
      entry.action();
    } catch (error) {
      reportError(error);
    }
    owner = round;
  }

  const soonestFirst = () => [...timers].sort(([, a], [, b]) => a.due - b.due);
  const isSoon = ([, { due }]) => due <= roundStart + ROUND_MS;
  document.addEventListener("grader:round", () => {
    now += 1000 + Math.floor(random() * 3000);
    roundStart = now;
    owner = ++round;
  });
  // Runs the next timer that this round set, and cancels the event to say that there was one.
  document.addEventListener("grader:tick", (event) => {
    const next = soonestFirst().find((each) => each[1].owner === owner && isSoon(each));
    if (!next) return;
    event.preventDefault();
    run(next);
  });
  // Timers that never stop, such as a loop that redraws the score, run once a round.
  document.addEventListener("grader:background", () => {
    for (const each of soonestFirst().filter(isSoon).slice(0, BACKGROUND_TIMERS)) {
      if (timers.has(each[0])) run(each);
    }
  });

  // play.js ends animations at once and sends these events itself.
  for (const type of ["animationend", "transitionend"]) {
    addEventListener(type, (event) => event.isTrusted && event.stopImmediatePropagation(), true);
  }
}
