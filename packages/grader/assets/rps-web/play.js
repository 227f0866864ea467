// Clicks, and lets each round run to its end. control.js answers the "grader:" events.
import { boxOf, elementAtCentre, glance, pictures, texts } from "./see.js";

const MAX_TICKS = 400;
const BATCH_MS = 400;
const PATIENCE_MS = 300;
const FUTILE_WAITS = 3;

/** Whether the page's side cancelled the event. */
const signal = (name) => !document.dispatchEvent(new Event(`grader:${name}`, { cancelable: true }));
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

const icons = new Map();

function iconAt(url) {
  if (!icons.get(url)?.isConnected)
    icons.set(url, pictures().find((each) => each.url === url)?.element);
  return icons.get(url);
}

function click({ url, word }) {
  const target = url
    ? iconAt(url)
    : texts().find(({ text }) => text.toLowerCase() === word)?.element;
  if (!target) return;
  target.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  const box = boxOf(target);
  const hit = elementAtCentre(box) ?? target;
  if (hit.closest(":disabled")) return;
  const [clientX, clientY] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
    hit.dispatchEvent(
      new PointerEvent(type, { bubbles: true, cancelable: true, view: window, clientX, clientY }),
    );
  }
}

function finishAnimations() {
  const ending = document
    .getAnimations()
    .filter(
      ({ playState, effect }) =>
        playState === "running" && Number.isFinite(effect.getComputedTiming().endTime),
    );
  for (const animation of ending) {
    animation.finish();
    const { animationName, transitionProperty: propertyName, effect } = animation;
    const details = { bubbles: true, animationName, propertyName };
    if (animationName) effect.target.dispatchEvent(new AnimationEvent("animationend", details));
    else if (propertyName)
      effect.target.dispatchEvent(new TransitionEvent("transitionend", details));
    else animation.dispatchEvent(new AnimationPlaybackEvent("finish"));
  }
  return ending.length > 0;
}

export async function settle() {
  for (let tick = 0; tick < MAX_TICKS; tick++) {
    // Lets the page's own `await`s go on.
    for (let turn = 0; turn < 12; turn++) await undefined;
    if (!signal("tick") && !finishAnimations()) break;
  }
  signal("background");
  const loading = [...document.images].filter(
    ({ complete, loading }) => !complete && loading !== "lazy",
  );
  const arrival = (image) =>
    new Promise((resolve) => {
      for (const type of ["load", "error"]) image.addEventListener(type, resolve, { once: true });
      setTimeout(resolve, PATIENCE_MS);
    });
  await Promise.all(loading.map(arrival));
}

/** Some clicks act a moment later, such as one on a `javascript:` link. */
async function outcome(before) {
  await settle();
  let seen = glance();
  const isSame = () => JSON.stringify(seen) === JSON.stringify(before);
  if (!isSame() || window.futileWaits >= FUTILE_WAITS) return seen;
  for (let waited = 0; isSame() && waited < PATIENCE_MS; waited += 1 + waited / 4) {
    await (waited === 0
      ? scheduler.postTask(() => {}, { priority: "background" })
      : pause(waited / 4));
    await settle();
    seen = glance();
  }
  window.futileWaits = isSame() ? (window.futileWaits ?? 0) + 1 : 0;
  return seen;
}

/** Plays as many of these clicks as fit in a moment, and returns what showed after each. */
export async function play(targets) {
  const started = performance.now();
  const seen = [glance()];
  // Holding an image keeps it in memory, so that showing it again needs no request.
  window.held ??= new Map();
  for (const target of targets) {
    signal("round");
    click(target);
    seen.push(await outcome(seen.at(-1)));
    for (const { url } of seen.at(-1).pictures) {
      if (!window.held.has(url)) window.held.set(url, Object.assign(new Image(), { src: url }));
    }
    if (performance.now() - started > BATCH_MS) break;
  }
  // Gives a navigation that a click has asked for the time to begin.
  await pause(0);
  return seen.slice(1);
}

export function forget() {
  localStorage.clear();
  sessionStorage.clear();
}
