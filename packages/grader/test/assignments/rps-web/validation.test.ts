import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { cssProblems } from "../../../src/assignments/rps-web/validation/css.ts";
import { readHtml } from "../../../src/assignments/rps-web/validation/html.ts";
import { fixturePath } from "../../support/files.ts";

const answers = parse(readFileSync(fixturePath("known-answers", "html-validity.yaml"), "utf8"));

test("agrees with the W3C's HTML validator", async () => {
  const disagreements = [];
  for (const { valid, missed = false, head = "", body = "", page } of answers) {
    const text =
      page ??
      `<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>Game</title>${head}</head><body>${body}</body></html>`;
    const { problems } = await readHtml({ path: "a.html", text });
    if ((valid || missed) !== (problems.length === 0))
      disagreements.push(`${page ?? head + body} ${problems[0]?.message ?? "is let through"}`);
  }
  expect(disagreements).toEqual([]);
});

const problemsOf = (text: string) =>
  cssProblems({ file: { path: "a.css", text }, text, line: 1, context: "stylesheet" });

test("agrees with the W3C's CSS validator", () => {
  const known = parse(readFileSync(fixturePath("known-answers", "css-validity.yaml"), "utf8"));
  const disagreements = known.filter(
    ({ valid, missed = false, css }) => (valid || missed) !== (problemsOf(css).length === 0),
  );
  expect(disagreements).toEqual([]);
});

test.each([
  "",
  "BODY { Background-Color: GREEN; font-family: arial, 'Helvetica Neue', sans-serif;; }",
  "table,td{border:1px solid black;margin:0 auto!important}",
  ":root { --size: 84px } img { width: var(--size); height: calc(100% - 2px) }",
  "td { -webkit-user-select: none; display: -webkit-box; cursor: pointer } ::-moz-selection {}",
  "@charset 'utf-8'; @media (max-width: 600px) { td:first-child:hover > img { width: 50% } }",
  "@keyframes shake { from { rotate: 0deg } 50% { transform: translateY(-4px) } } p { animation: shake 1s }",
  "@font-face { font-family: A; src: url(a.woff) } p { font: bold 20px/1.2 Arial; content: '{' }",
  "div { background: white url(rock.jpg) no-repeat center / cover; grid-area: 2 / 2 / span 3 }",
])("takes the CSS %j", (text) => {
  expect(problemsOf(text)).toEqual([]);
});

test.each([
  ["p { colour: red }", 'no property "colour"'],
  ["table { align: center }", 'no property "align"'],
  ["p { width: 84 }", '"84" is not a value for width'],
  ["p { width: 84 px }", "is not a value for width"],
  ["p { color: gren }", "is not a value for color"],
  ["p { color: 'green' }", "is not a value for color"],
  ["p { color: #12345 }", "is not a value for color"],
  ["p { float: center }", "is not a value for float"],
  ["p { color: }", "is not a value for color"],
  ["p { color: red\n margin: 0 }", "is not CSS"],
  ["p { color = red }", "is not CSS"],
  ["// note\np { color: red }", "not with //"],
  ["<style>p { color: red }</style>", "<style> is HTML"],
  ["p { color: red }}", "is not CSS"],
  ["p { color: red }; td { color: red }", "is not CSS"],
  ["p { color: red", "never closed"],
  ["p { color: red } /* end", "never closed"],
  ["p:hovr { color: red }", "no pseudo-class"],
  ["#1st { color: red }", "cannot start with a digit"],
  ["@medai print {}", "no rule @medai"],
])("refuses the CSS %j", (text, message) => {
  expect(problemsOf(text)[0]?.message).toContain(message);
});

test("a problem in a style element has the page's own line", async () => {
  const text = "<!DOCTYPE html>\n<title>a</title>\n<style>\np {\n  colour: red }</style>";
  const { styles } = await readHtml({ path: "a.html", text });
  expect(styles.flatMap(cssProblems)).toMatchObject([{ line: 5 }]);
});
