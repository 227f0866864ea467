import { type DefaultTreeAdapterTypes as Dom, html, parse } from "parse5";

export type Element = Dom.Element;

export interface Fault {
  line: number;
  message: string;
}

/** The validator passes these, or did so by the rules of their own doctype. */
const TOLERATED = ["non-conforming-doctype", "unknown-named-character-reference"];

/** The HTML elements as a browser builds them, in order, and the parse errors that the standard names. */
export function parseElements(text: string): { elements: Element[]; faults: Fault[] } {
  const faults: Fault[] = [];
  const document = parse(text, {
    sourceCodeLocationInfo: true,
    onParseError({ code, startLine }) {
      if (!TOLERATED.includes(code))
        faults.push({
          line: startLine,
          message: `This is not HTML (${code.replaceAll("-", " ")}).`,
        });
    },
  });
  const elements: Element[] = [];
  const pending = childrenOf(document).reverse();
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (next.namespaceURI !== html.NS.HTML) continue;
    elements.push(next);
    pending.push(...childrenOf(next).reverse());
  }
  return { elements, faults };
}

export function childrenOf(parent: Dom.ParentNode, ...tagNames: string[]): Element[] {
  return parent.childNodes
    .filter((node) => "tagName" in node)
    .filter(({ tagName }) => tagNames.length === 0 || tagNames.includes(tagName));
}

export function attribute(element: Element, name: string): string | undefined {
  return element.attrs.find((each) => each.name === name)?.value;
}

export function lineOf(node: Dom.Node): number {
  return node.sourceCodeLocation?.startLine ?? 1;
}
