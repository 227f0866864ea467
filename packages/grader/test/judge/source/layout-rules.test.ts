import { expect, test } from "vitest";
import { cleanSolution, judgeRule, testSnippets } from "./support.ts";

testSnippets("line-length", {
  options: { max: 10 },
  fails: ["// 45678901", "class A { }"],
  warns: ["\t\t// 4567"],
  passes: [
    "// 4567890",
    "// 4567890    ",
    "// 😀😀😀😀😀😀😀",
    "// e\u0301e\u0301e\u0301e\u0301567",
  ],
});

/** A method's body, with | for each new line, in a class that is indented by 2. */
const body = (lines) =>
  `class A {\n  int a;\n  int b;\n  void f() {\n    a();\n${lines.replace(/^|\|/g, (bar) => (bar ? "\n    " : "    "))}\n  }\n}`;

testSnippets("indentation", {
  wrap: body,
  fails: [
    " b();",
    "if (x) {|b();|}",
    "if (x) {|    b();|}",
    "if (x) {|  b();|  }",
    "if (x)|b();",
    "if (x)|  b();|  c();",
    "if (x) {|  b();|}|  else {|  c();|}",
    "if (x) {|  b();|} else if (y) {|c();|}",
    "while (x)|{|b();|}",
    "switch (x) {|  case 1:|  b();|}",
    "try {|  b();|} catch (E e) {|c();|}",
    "run(() -> {|  b();|    c();|});",
  ],
  passes: [
    "if (x) b();|else if (y) c();|else d();",
    "if (x) {|  b();|}|else if (y) {|  c();|}|else|{|  d();|}",
    "if (x)|  b();|else|  if (y)|    c();|  else|    d();",
    "if (x|    && y) {|  b();|} else if (y|           || z) {|  c();|}".replace("|| z", "&& z"),
    "while (x)|  {|  b();|  }",
    "while (x)|  {|    b();|  }",
    "while (x)|{   b();|    c();|}",
    "do {|  b();|}|while (x);",
    "if (x &&|      y) {|      b();|      c();|}",
    "String s = a|+ b|         + c;",
    "      // Anywhere.|/* Also. */ b();",
    "outer:|while (x) {|  b();|}",
    "outer: while (x) {|  b();|}",
    "switch (x) {|case 1:|case 2:|  b();|default: {|  c();|}|}",
    "switch (x) {|  case 1: b();|          c();|  default:|    d();|}",
    "switch (x) {|  case 1 -> {|    b();|  }|  default -> c();|}",
    "int y = switch (x) {|          case 1 -> 2;|          default -> 3;|        };",
    "run(a,|    () -> {|      b();|    });",
    "for (;;) if (x) {|  b();|}",
    "{|  b();|}",
    "if (x) { b(); } else { c(); }",
    "if (x) {|  b(); }",
    'String s = """|a|        b""";',
    "int[] all = {|      1,|  2 };",
  ],
});

testSnippets("indentation", {
  fails: [
    "class A {\n   int a;\n    void f() {\n      b();\n   }\n}",
    "class A {\nvoid f() {\nb();\n}\n}",
    "class A {\n\tvoid f() {\n\tb();\n\t}\n}",
  ],
  warns: [
    "class A {\n    void f() {\n\tif (x) {\n\t    b();\n\t}\n    }\n}",
    "class A {\n   void f() {\n   \tb();\n      c();\n   }\n}",
    "    class A {\n      int a;\n       void f() {\n         b();\n      }\n   }",
  ],
  passes: [
    "class A\n   {\n   void f()\n      {\n      b();\n      }\n   }",
    " class A {\n     int a;\n }",
    "class A {\n  void f() {\n    b();\n    }\n  }",
    "class A {\n  @Override\n  public void\n  f(int a,\n    int b)\n      throws E {\n    b();\n  }\n}",
  ],
});

test("a misplaced line is one finding, whatever lies inside it", async () => {
  const text = cleanSolution("classic/GuessingGame.java").replace("while (guess", " while (guess");
  const { evidence } = await judgeRule("indentation", text);
  expect(evidence.map(({ line }) => line)).toEqual([43]);
});

test("a header comment inside the class is told where it belongs", async () => {
  const { outcome, hint } = await judgeRule(
    "comments",
    "class A {\n  // Plays a game.\n  int a;\n}",
  );
  expect([outcome, hint]).toEqual(["fails", expect.stringContaining("inside the class")]);
});
