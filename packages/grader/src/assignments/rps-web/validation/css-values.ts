import type { CssNode, Declaration } from "css-tree";
import { find, fork } from "css-tree/dist/csstree.esm";

/** What the W3C's validator takes beyond css-tree's grammar: a student who tried it saw no error. */
const { lexer } = fork({
  properties: {
    font: "| [ <'font-style'> || <'font-weight'> ]? [ <'font-size'> [ / <'line-height'> ]? ]?",
    "outline-style": "| hidden",
    "vertical-align": "| center",
    "word-spacing": "| <percentage>",
  },
});
/** The validator only warns of vendors' extensions, and cannot see into variables. */
const NOT_JUDGED = /(^|[\s(,:])-[a-z]+-|\b(var|env|attr)\(/i;
const NEVER_NEGATIVE = /^(border(?!-image)|outline(?!-offset)|line-height|(row-|column-)?gap$)/i;

/** `written` is the value's own text. */
export function declarationFault(
  { property, value, important }: Declaration,
  written: string,
): string | undefined {
  if (/^[-*_]/.test(property)) return undefined;
  if (!/^[a-z]/i.test(property) || lexer.checkPropertyName(property))
    return `There is no property "${property}".`;
  if (typeof important === "string" && important.toLowerCase() !== "important")
    return `There is no !${important}.`;
  // A value that could not be parsed has been reported already.
  if (value.type === "Raw" || NOT_JUDGED.test(written)) return undefined;
  const isWrong =
    lexer.matchProperty(property, value).error ||
    find(value, lacksAnOperator) ||
    (NEVER_NEGATIVE.test(property) && !written.includes("(") && find(value, isNegative)) ||
    `${property}:${written}`.toLowerCase() === "cursor:hand";
  return isWrong ? `"${written}" is not a value for ${property}.` : undefined;
}

function isNegative(node: CssNode): boolean {
  return (node.type === "Dimension" || node.type === "Number") && Number(node.value) < 0;
}

/** In `calc(100%-20px)` the minus is the sign of the second number. */
function lacksAnOperator(node: CssNode): boolean {
  if (node.type !== "Function" || node.name.toLowerCase() !== "calc") return false;
  const parts = node.children.toArray().map(({ type }) => type === "Operator");
  return parts.some((isOperator, index) => !isOperator && parts[index - 1] === false);
}
