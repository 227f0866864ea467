import { htmlElementAttributes } from "html-element-attributes";
import { attribute, childrenOf, type Element, type Fault, lineOf } from "./tree.ts";

const ALWAYS_ALLOWED = /^(on[a-z]+|data-.+|aria-.+|role|xmlns(:.+)?|xml:lang|property|background)$/;

/** The validator's rules about single elements that html-validate lacks. */
export function elementFaults(elements: Element[]): Fault[] {
  const faults = elements.flatMap((element): Fault[] => {
    const message =
      unknownAttribute(element) ??
      badAddress(element) ??
      missingAttribute(element) ??
      danglingLabel(element, elements);
    return message ? [{ line: lineOf(element), message }] : [];
  });
  if (!elements.some(({ tagName }) => tagName === "title")) {
    faults.push({ line: 1, message: "The page's head needs a <title>." });
  }
  return [...faults, ...skippedHeadings(elements), ...afterTheEnd(elements)];
}

function unknownAttribute({ tagName, attrs }: Element): string | undefined {
  if (tagName.includes("-") || tagName === "embed") return undefined;
  const known = [tagName, "*"].flatMap(
    (key) => (Object.hasOwn(htmlElementAttributes, key) && htmlElementAttributes[key]) || [],
  );
  const unknown = attrs.find(({ name }) => !known.includes(name) && !ALWAYS_ALLOWED.test(name));
  return unknown && `<${tagName}> has no attribute "${unknown.name}".`;
}

function badAddress(element: Element): string | undefined {
  const address = (attribute(element, "src") ?? attribute(element, "href") ?? "").trim();
  if (/^(javascript|data):/i.test(address) || !/[ \\]/.test(address)) return undefined;
  return `An address may hold neither a space nor a backslash: "${address}".`;
}

function missingAttribute(element: Element): string | undefined {
  const { tagName, parentNode } = element;
  const lacks = (...names: string[]): boolean =>
    names.every((name) => attribute(element, name) === undefined);
  if (tagName === "link" && lacks("rel", "itemprop", "property"))
    return '<link> needs a "rel" attribute.';
  const isButton = tagName === "input" && attribute(element, "type")?.toLowerCase() === "image";
  if (isButton && lacks("alt")) return 'An <input> of type "image" needs an "alt" attribute.';
  if (tagName !== "img" || !lacks("alt", "title", "aria-label", "aria-labelledby"))
    return undefined;
  const hasCaption = parentNode !== null && childrenOf(parentNode, "figcaption").length > 0;
  return hasCaption ? undefined : '<img> needs an "alt" attribute.';
}

function danglingLabel(element: Element, elements: Element[]): string | undefined {
  const id = element.tagName === "label" ? attribute(element, "for") : undefined;
  if (id === undefined || elements.some((each) => attribute(each, "id") === id)) return undefined;
  return `This <label> is for "${id}", but no element has that id.`;
}

function skippedHeadings(elements: Element[]): Fault[] {
  const headings = elements.filter(({ tagName }) => /^h[1-6]$/.test(tagName));
  return headings.flatMap((heading, index) => {
    const before = headings[index - 1]?.tagName;
    if (!before || Number(heading.tagName[1]) <= Number(before[1]) + 1) return [];
    return [
      {
        line: lineOf(heading),
        message: `<${heading.tagName}> follows <${before}>, skipping a level of heading.`,
      },
    ];
  });
}

function afterTheEnd(elements: Element[]): Fault[] {
  const ends = elements
    .filter(({ tagName }) => tagName === "html" || tagName === "body")
    .map(({ sourceCodeLocation }) => sourceCodeLocation?.endTag?.startOffset ?? Infinity);
  return elements
    .filter(({ sourceCodeLocation }) => (sourceCodeLocation?.startOffset ?? 0) > Math.min(...ends))
    .map((element) => ({
      line: lineOf(element),
      message: `<${element.tagName}> comes after the end of the body.`,
    }));
}
