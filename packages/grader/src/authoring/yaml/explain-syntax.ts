import type { YAMLError } from "yaml";

const QUOTE_IT = 'Put text that has ": " or starts with a symbol in "double quotes".';

/** Adds the likely fix to the parser's complaint about `line`. */
export function explainSyntax({ code, message }: YAMLError, line = ""): string {
  if (code === "DUPLICATE_KEY")
    return `${line.trim().split(":")[0]} is set twice. Keep only one of the two.`;
  if (code === "TAB_AS_INDENT" || /^ *\t/.test(line))
    return "this line is indented with a tab. Use spaces.";
  if (line.startsWith("```"))
    return "this is Markdown's fence, not YAML. Remove it, and the one at the end.";
  if (code === "MULTIPLE_DOCS") return 'a second document starts here. Remove the line "---".';
  if (code === "BAD_DQ_ESCAPE") return "inside double quotes, write a backslash as \\\\.";
  const said = message.replace(/^./, (letter) => letter.toLowerCase()).replace(/\.$/, "");
  if (/^\s*[\w.-]+:[^\s]/.test(line)) return `${said}. Put a space after the colon.`;
  if (code === "MISSING_CHAR" && /quote/.test(message))
    return "a quote on this line or above it is never closed.";
  if (/^\s*[\w.-]+:\s+([{[*&!%@`|>]|[^"'].*: )/.test(line)) return `${said}. ${QUOTE_IT}`;
  return `${said}. Check that this line and its neighbours are "key: value", with the keys of one section indented alike.`;
}
