// What a person sees of the page. Nothing here judges it.

export function isVisible(element) {
  if (getComputedStyle(element).display === "contents") return true;
  return element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
}

export function boxOf(thing) {
  const { left, right, top, bottom } = thing.getBoundingClientRect();
  return { left, right, top, bottom };
}

export function elementAtCentre({ left, right, top, bottom }) {
  return document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
}

function imageOf(element) {
  const style = getComputedStyle(element);
  const inStyle = (value) => /url\("(.*?)"\)/.exec(value)?.[1];
  if (element.matches("img, input[type=image]")) {
    const isChosen = element.matches("[srcset], picture > *");
    return inStyle(style.content) ?? (isChosen ? element.currentSrc : element.src);
  }
  const embedded =
    element.matches("object, embed, image") &&
    (element.data ?? element.src ?? element.href.baseVal);
  return embedded ? URL.parse(embedded, document.baseURI)?.href : inStyle(style.backgroundImage);
}

/** Every image that shows, however it got there. */
export function pictures() {
  const all = [...document.querySelectorAll("body *")]
    .map((element) => ({ element, url: imageOf(element) }))
    .filter(({ element, url }) => url && isVisible(element))
    .map((picture) => ({ ...picture, box: boxOf(picture.element) }))
    .filter(({ element, box }) => element.src || (box.right > box.left && box.bottom > box.top));
  // Of images stacked in one place, only the top one shows.
  const samePlace = (a, b) => a !== b && a.box.left === b.box.left && a.box.top === b.box.top;
  return all.filter(
    (a) => !all.some((b) => samePlace(a, b) && elementAtCentre(a.box) === b.element),
  );
}

let generatesText;

/** Asking every element for its `::before` and `::after` is slow, and few pages have any. */
function mayGenerateText() {
  const rules = (sheet) => [...sheet.cssRules];
  try {
    generatesText ??= [...document.styleSheets]
      .flatMap(rules)
      .some(({ cssText }) => /:before|:after|@import/.test(cssText));
  } catch {
    // A stylesheet that did not load cannot be read.
    generatesText = true;
  }
  return generatesText;
}

/** Every piece of text that shows, in the page's order, with what is typed in boxes. */
export function texts(element = document.body, found = []) {
  if (!element || !isVisible(element)) return found;
  const add = (text, node) =>
    text && text.trim() !== "" && found.push({ element, node, text: text.trim() });
  const generated = (side) =>
    mayGenerateText() && /^"(.*)"$/.exec(getComputedStyle(element, side).content)?.[1];
  if (element.matches("input, textarea")) {
    if (!["image", "radio", "checkbox"].includes(element.type)) add(element.value);
    return found;
  }
  add(generated("::before"));
  for (const node of element.childNodes) {
    if (node.nodeType === Node.TEXT_NODE) add(node.data, node);
    else if (node.nodeType === Node.ELEMENT_NODE) texts(node, found);
  }
  add(generated("::after"));
  return found;
}

export function glance() {
  return {
    pictures: pictures().map(({ url, box }) => ({ url: url.slice(0, 300), left: box.left })),
    text: texts()
      .map(({ text }) => text)
      .join(" ")
      .slice(0, 2000),
  };
}

/** The red, green, blue and opacity of each colour in a computed value. */
function coloursIn(value) {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  return (value.match(/\b(rgba?|color|(ok)?l(ab|ch))\([^)]*\)/g) ?? [])
    .map((colour) => {
      canvas.clearRect(0, 0, 1, 1);
      canvas.fillStyle = colour;
      canvas.fillRect(0, 0, 1, 1);
      return [...canvas.getImageData(0, 0, 1, 1).data];
    })
    .filter(([, , , opacity]) => opacity > 0);
}

function backgroundOf(element) {
  const { backgroundImage, backgroundColor } = getComputedStyle(element);
  return [backgroundImage, backgroundColor].map(coloursIn).find((colours) => colours.length > 0);
}

function ancestorsOf(element) {
  return element.matches("body, html") ? [] : [element, ...ancestorsOf(element.parentElement)];
}

/** Where things are, and how they are dressed. */
export function survey() {
  scrollTo({ left: 0, top: 0, behavior: "instant" });
  const { documentElement: root, body } = document;
  const shown = pictures();
  const images = shown.filter(({ url }) => /(rock|paper|scissor)[^/]*$/i.test(url));
  const around = images.length > 0 ? ancestorsOf(images[0].element) : [];
  const containers = around.filter((each) => images.every(({ element }) => each.contains(element)));
  // At the window's corners, what lies behind the game.
  const corners = [1, innerWidth - 2].flatMap((x) => [1, innerHeight - 2].map((y) => [x, y]));
  const backgrounds = corners.flatMap(([x, y]) => {
    const layers = [...document.elementsFromPoint(x, y), root, body];
    const behind = layers.filter((each) => each && !each.closest("table"));
    return behind.map(backgroundOf).find(Boolean) ?? [[255, 255, 255, 255]];
  });
  return {
    width: root.clientWidth,
    backgrounds,
    pictures: shown.map(({ url, box }) => ({ url, box })),
    containers: containers.map((element) => ({
      box: boxOf(element),
      isTable: element.matches("table"),
      isFrame:
        element.matches("table") ||
        backgroundOf(element) !== undefined ||
        Number.parseFloat(getComputedStyle(element).borderLeftWidth) > 0,
    })),
    texts: texts()
      .slice(0, 500)
      .map(({ element, node, text }) => {
        const range = document.createRange();
        range.selectNode(node ?? element);
        const block = element.closest("td, th") ?? element;
        return {
          text: text.slice(0, 200),
          font: getComputedStyle(element).fontFamily,
          isControl: element.closest("input, textarea, button, select") !== null,
          box: boxOf(range),
          cell: boxOf(block),
        };
      }),
  };
}

export function dialog() {
  return document.documentElement.dataset.graderDialog ?? null;
}
