// Draws the nine images of rps-web, and photographs the reference page for the person grading.
// Usage: node scripts/web/draw-images.mjs /path/to/chromium
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const PAGE = new URL("../../packages/cli/assets/rps-web/", import.meta.url);
const SCREENSHOT = new URL("../../packages/grader/assets/rps-web/reference.jpg", import.meta.url);
const INK = "#26211e";

const line = (path, colour, width) =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
const shape = (path, colour, width = 5) =>
  `<path d="${path}" fill="${colour}" stroke="${INK}" stroke-width="${width}"/>`;
const digit = (path, skin, width = 23) => line(path, INK, width + 10) + line(path, skin, width);

/** A hand that points right, from its fingers (lowest first) and its thumb. */
function hand({ fingers, thumb }, { skin, sleeve }) {
  const palm = "M52 104 Q70 102 84 92 Q96 82 122 82 H146 V178 H112 Q90 178 78 166 Q68 158 52 158Z";
  return [
    shape(palm, skin, 10),
    ...fingers.map((path) => digit(path, skin)),
    `<path d="${palm}" fill="${skin}"/>`,
    thumb.back ? `${line(thumb.back, INK, 34)}<path d="${palm}" fill="${skin}"/>` : "",
    thumb.back ? line(thumb.back, skin, 24) : digit(thumb.front, skin, 24),
    thumb.front ? `<circle cx="96" cy="112" r="21" fill="${skin}"/>` : "",
    shape("M-10 94 H44 V168 H-10Z", sleeve),
    shape("M40 90 H58 V172 H40Z", "white"),
  ].join("");
}

const FOLDED = ["M135 166.5 H160", "M135 142 H168"];
const GESTURES = {
  Rock: {
    fingers: [...FOLDED, "M135 118 H172", "M135 93.5 H168"],
    thumb: { front: "M102 108 Q126 100 140 108 T152 134" },
  },
  Paper: {
    fingers: ["M135 166.5 L196 174", "M135 142 L216 145", "M135 118 L224 116", "M135 93.5 L212 87"],
    thumb: { back: "M102 104 Q112 72 140 52" },
  },
  Scissor: {
    fingers: [...FOLDED, "M135 118 L224 128", "M135 96 L214 62"],
    thumb: { front: "M102 112 Q124 112 136 124 T150 150" },
  },
};
const SIDES = {
  left: { skin: "#f6c79c", sleeve: "#2f6fd6", transform: "" },
  right: { skin: "#c68a5c", sleeve: "#d8453b", transform: "translate(250) scale(-1 1)" },
};

const ring = (x) =>
  [INK, "#e0483e"]
    .map((colour, index) => {
      const stroke = `stroke="${colour}" stroke-width="${index ? 12 : 26}"`;
      return `<circle cx="${x}" cy="184" r="25" fill="none" ${stroke}/>`;
    })
    .join("");
const ICONS = {
  rock: [
    "#e8edf4",
    shape("M36 160 L56 92 L108 54 L170 66 L212 124 L206 176 L160 200 L72 196Z", "#8f98a3", 8),
    '<path d="M61 94 L109 59 L167 70 L150 118 L94 128Z" fill="#b9c1ca"/>',
    line("M58 94 L94 128 L150 118 L168 68 M150 118 L178 160 M94 128 L84 166", INK, 6),
  ],
  paper: [
    "#fff3cf",
    shape("M62 34 H150 L190 74 V216 H62Z", "white", 8),
    shape("M150 34 V74 H190Z", "#d9dee6", 7),
    line("M88 104 H164 M88 132 H164 M88 160 H164 M88 188 H134", "#6f9be0", 7),
  ],
  scissors: [
    "#e2f4e6",
    shape("M96 160 L114 106 L182 30 Q176 82 112 166Z", "#c9d0d8", 7),
    shape("M154 160 L136 106 L68 30 Q74 82 138 166Z", "#e6eaee", 7),
    ring(86),
    ring(164),
    `<circle cx="125" cy="124" r="6" fill="${INK}"/>`,
  ],
};

const browser = await chromium.launch({
  executablePath: process.argv[2],
  args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND"],
});
const page = await browser.newPage({ viewport: { width: 1000, height: 640 } });

async function draw(name, size, background, content) {
  await page.setContent(`<svg width="${size}" height="${size}" viewBox="0 0 250 250"
    style="background: ${background}" stroke-linecap="round" stroke-linejoin="round">${content}</svg>`);
  const path = fileURLToPath(new URL(`${name}.jpg`, PAGE));
  await page.locator("svg").screenshot({ path, quality: 92 });
}

for (const [name, [background, ...parts]] of Object.entries(ICONS)) {
  await draw(name, 84, background, parts.join(""));
}
for (const [side, look] of Object.entries(SIDES)) {
  for (const [move, gesture] of Object.entries(GESTURES)) {
    const content = `<g transform="${look.transform}">${hand(gesture, look)}</g>`;
    await draw(`${side}${move}Hand`, 250, "white", content);
  }
}
await page.goto(new URL("proj4.html", PAGE).href);
await page.screenshot({ path: fileURLToPath(SCREENSHOT), quality: 70 });
await browser.close();
