import type { RpsWebSettings } from "../settings.ts";
import { type Box, picturesOf, type Survey, union } from "../survey.ts";
import { type Finding, failed, PASSED } from "./finding.ts";

/** How many pixels from the window's middle the game's middle may be. */
const OFF_CENTRE = 24;
/** What a text box or a button has by default on macOS, where Windows and Linux give it Arial. */
const CONTROL_FONTS = ["system-ui", "-apple-system"];

export function checkStyle(surveys: Survey[], { green, font }: RpsWebSettings): Finding {
  const colour = surveys[0]?.backgrounds.find((each) => !isGreen(each, green));
  if (colour) {
    const found = `rgb(${colour.slice(0, 3).join(", ")})`;
    return failed("background not green", `The page's background is ${found}, not green.`, {
      round: 0,
      expected: "green behind the whole page",
      found,
      hint: "Look at which element your background rule selects, and at whether the stylesheet is linked.",
    });
  }
  // A page that a click has wiped out has lost `hands` for that.
  const other = surveys
    .filter((survey, index) => index === 0 || picturesOf(survey).length > 0)
    .flatMap(({ texts }) => texts)
    .find((text) => {
      const first = text.font.split(",")[0]?.replaceAll('"', "").trim().toLowerCase() ?? "";
      return first !== font.toLowerCase() && !(text.isControl && CONTROL_FONTS.includes(first));
    });
  if (other) {
    return failed(
      "other font",
      `"${other.text}" is set in ${other.font}, but the only font allowed is ${font}.`,
      {
        round: 0,
        expected: font,
        found: other.font,
        hint: "Look at which elements your font-family rule reaches.",
      },
    );
  }
  // In two widths of window, because a fixed margin centres the game in one.
  for (const survey of surveys.slice(0, 2)) {
    const offset = Math.round(offsetOf(survey));
    if (Math.abs(offset) <= OFF_CENTRE) continue;
    const found = `${Math.abs(offset)} pixels ${offset < 0 ? "left" : "right"} of the centre`;
    return failed("not centred", `In a window ${survey.width} pixels wide, the game is ${found}.`, {
      round: 0,
      expected: "the game centred in a window of any width",
      found,
      hint: "Look at the table's left and right margins. Centring text does not centre a table.",
    });
  }
  return PASSED;
}

export function isGreen(
  [red = 0, green = 0, blue = 0]: number[],
  shade: RpsWebSettings["green"],
): boolean {
  if (shade === "exact") return red === 0 && green === 128 && blue === 0;
  const chroma = green - Math.min(red, blue);
  const hue = 120 + (60 * (blue - red)) / chroma;
  return green > Math.max(red, blue) && chroma >= 24 && hue >= 75 && hue <= 165;
}

/** The distance from the centre of whichever outline of the game is nearest to it. */
function offsetOf(survey: Survey): number {
  const { containers, width } = survey;
  const images = picturesOf(survey).map(({ box }) => box);
  if (images.length === 0) return 0;
  const fillsWindow = ({ left, right }: Box): boolean => right - left > 0.95 * width;
  const frame = containers.find(({ isFrame }) => isFrame);
  const candidates =
    frame && (frame.isTable || !fillsWindow(frame.box))
      ? [frame.box]
      : containers.map(({ box }) => box).filter((box) => !fillsWindow(box));
  const offsets = [union(images), ...candidates].map(
    ({ left, right }) => (left + right - width) / 2,
  );
  return offsets.reduce((best, offset) => (Math.abs(offset) < Math.abs(best) ? offset : best));
}
