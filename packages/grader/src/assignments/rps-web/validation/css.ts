// The main entry reads JSON files at run time, which a bundle does not have.

import type { CssNode, Declaration } from "css-tree";
import { lexer, parse, tokenize, tokenTypes, walk } from "css-tree/dist/csstree.esm";
import type { SourceFile } from "../../../intake/submission.ts";
import type { Problem } from "./problem.ts";

/** CSS inside a file: all of a stylesheet, a `style` element's text, or a `style` attribute's. */
export interface Styles {
  file: SourceFile;
  text: string;
  line: number;
  context: "stylesheet" | "declarationList";
}

type Report = (line: number, message: string) => void;

/** The validator only warns of vendors' extensions, and cannot see into variables. */
const NOT_JUDGED = /(^|[\s(,:])-[a-z]+-|\b(var|env|attr)\(/i;
const PSEUDO = new Set(
  `active after any-link autofill backdrop before checked cue default defined dir disabled empty
  enabled file-selector-button first first-child first-letter first-line first-of-type focus
  focus-visible focus-within fullscreen has host hover in-range indeterminate invalid is lang
  last-child last-of-type left link marker modal not nth-child nth-last-child nth-last-of-type
  nth-of-type only-child only-of-type open optional out-of-range part placeholder placeholder-shown
  popover-open read-only read-write required right root scope selection slotted target user-invalid
  user-valid valid visited where`.split(/\s+/),
);

export function cssProblems({ file, text, line, context }: Styles): Problem[] {
  const problems: Problem[] = [];
  const report: Report = (at, message) => problems.push({ file, line: at, message });
  const tree = parse(text, {
    context,
    line,
    positions: true,
    onParseError: (error) => report(error.line, `This is not CSS: ${error.message}.`),
  });
  walk(tree, function (node) {
    const isDescriptor = this.atrule !== null && this.rule === null;
    const message = node.type === "Declaration" && isDescriptor ? undefined : faultOf(node, text);
    if (message) report(node.loc?.start.line ?? line, message);
  });
  const unclosed = firstUnclosed(text);
  if (unclosed)
    report(line + text.slice(0, unclosed.offset).split("\n").length - 1, unclosed.message);
  return problems;
}

function faultOf(node: CssNode, text: string): string | undefined {
  switch (node.type) {
    case "Declaration":
      return declarationFault(node, text);
    case "Atrule":
      return node.name.startsWith("-") || !lexer.checkAtruleName(node.name)
        ? undefined
        : `There is no rule @${node.name}.`;
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return node.name.startsWith("-") || PSEUDO.has(node.name.toLowerCase())
        ? undefined
        : `There is no pseudo-class :${node.name}.`;
    case "IdSelector":
      return /^\d/.test(node.name)
        ? `An id in a selector cannot start with a digit: #${node.name}.`
        : undefined;
    default:
      return undefined;
  }
}

function declarationFault(
  { property, value, important }: Declaration,
  text: string,
): string | undefined {
  if (property.startsWith("-")) return undefined;
  if (!/^[a-z]/i.test(property) || lexer.checkPropertyName(property))
    return `There is no property "${property}".`;
  if (typeof important === "string" && important.toLowerCase() !== "important")
    return `There is no !${important}.`;
  const written = text.slice(value.loc?.start.offset, value.loc?.end.offset).trim();
  // A value that could not be parsed has been reported already.
  if (value.type === "Raw" || NOT_JUDGED.test(written)) return undefined;
  return lexer.matchProperty(property, value).error
    ? `"${written}" is not a value for ${property}.`
    : undefined;
}

/** A parser closes these quietly at the end of the file. The validator does not. */
function firstUnclosed(text: string): { offset: number; message: string } | undefined {
  const braces: number[] = [];
  let comment: number | undefined;
  tokenize(text, (type, start, end) => {
    if (type === tokenTypes.LeftCurlyBracket) braces.push(start);
    if (type === tokenTypes.RightCurlyBracket) braces.pop();
    if (type === tokenTypes.Comment && !text.slice(start + 2, end).endsWith("*/")) comment = start;
  });
  if (comment !== undefined) return { offset: comment, message: "This comment is never closed." };
  return braces[0] === undefined
    ? undefined
    : { offset: braces[0], message: "This { is never closed." };
}
