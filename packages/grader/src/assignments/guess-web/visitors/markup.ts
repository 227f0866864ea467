import { type DefaultTreeAdapterTypes as Dom, parse } from "parse5";
import type { SiteResponse } from "../../../browser/site.ts";
import { decodeText } from "../../../intake/decode.ts";
import type { Reader } from "../play/reader.ts";
import type { View } from "./visitor.ts";

const UNSEEN = ["script", "style", "noscript", "template"];
const INLINE = ["a", "b", "i", "u", "em", "strong", "span", "label", "code"];
const TEXT_BOX_TYPES = ["text", "number", "tel", "search"];
/** Most pages of a game come again and again, so short ones are parsed only once. */
const KEPT = { pages: 300, length: 20_000 };

interface Content {
  title: string;
  text: string;
  /** The name of the box for a guess. */
  box: string | null;
}

const parsed = new Map<string, Content>();

/** A page as its HTML alone has it, with no script and no stylesheet. */
export function viewOf({ status, body }: SiteResponse, reader: Reader): View {
  const html = decodeText(body).text;
  const { title, text, box } = parsed.get(html) ?? contentOf(html);
  if (parsed.size === KEPT.pages) parsed.clear();
  if (html.length < KEPT.length) parsed.set(html, { title, text, box });
  return { status, title, text, isGame: reader.isGame(box, text) };
}

function contentOf(html: string): Content {
  let [title, text] = ["", ""];
  let box: string | null = null;
  const pending: (Dom.Node | "\n")[] = [parse(html)];
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    if (node === "\n") text += node;
    else if ("value" in node) text += node.value.replace(/\s+/g, " ");
    else if ("childNodes" in node) {
      const attributes = new Map(
        "attrs" in node ? node.attrs.map(({ name, value }) => [name, value]) : [],
      );
      const [first] = node.childNodes;
      if (UNSEEN.includes(node.nodeName) || attributes.has("hidden")) continue;
      if (
        node.nodeName === "input" &&
        TEXT_BOX_TYPES.includes(attributes.get("type")?.toLowerCase() ?? "text")
      ) {
        box = box === "myGuess" ? box : (attributes.get("name") ?? "");
      }
      const edge = INLINE.includes(node.nodeName) ? [] : ["\n" as const];
      if (node.nodeName === "title") title = first && "value" in first ? first.value : "";
      else
        for (const next of [...edge, ...node.childNodes.toReversed(), ...edge]) pending.push(next);
    }
  }
  return { title, text, box };
}
