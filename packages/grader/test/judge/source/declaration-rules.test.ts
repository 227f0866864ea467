import { expect, test } from "vitest";
import { inClass, inMain, judgeRule, testSnippets } from "./support.ts";

testSnippets("constant", {
  wrap: inClass,
  options: { name: "MAX_VALUE", value: 100 },
  fails: [
    "// static final int MAX_VALUE = 100;\nint best = Integer.MAX_VALUE;",
    "final int MAX_VALUE = 100;",
    "void f() { final int MAX_VALUE = 100; }",
    "static final int MAX = 100;",
    "static final int MAX_VALUE = 0100;",
    "static final int MAX_VALUE = 1_000;",
    "static final int MAX_VALUE = -100;",
  ],
  warns: ['static final int MAX_VALUE = Integer.getInteger("max", 100);'],
  passes: [
    "static final int MIN_VALUE = 1, MAX_VALUE = 100;",
    "static final int TEN = 10; static final long MAX_VALUE = (TEN * 10L);",
    "static final Integer MAX_VALUE = 0x64;",
    "static final int MAX_VALUE; static { MAX_VALUE = 100; }",
    "interface Limits { int MAX_VALUE = 100; }",
    "static final int MAX_VALUE = 100; void f(int MAX_VALUE) {} void g() { int MAX_VALUE = 5; }",
  ],
});
testSnippets("constant", {
  wrap: inClass,
  options: { value: 100 },
  fails: ["static final int MIN = 1;", "static int limit = 100;"],
  passes: [
    "static final int WORST = 9999; static final int LIMIT = 100;",
    "static final int LIMIT = 100; void f() { int top = LIMIT; r.nextInt(top); }",
    "static final int LIMIT = 100; static final int SPAN = LIMIT - 1; int x = r.nextInt(SPAN + 1);",
  ],
});

testSnippets("no-recursion", {
  wrap: inClass,
  fails: [
    "void f() { this.f(); }",
    "static void f() { A.f(); }",
    "void f() { new A().f(); }",
    "public static void main(String[] args) { main(null); }",
    "void f() { g(); } void g() { h(); } void h() { f(); }",
    "void f(int n) { f(n - 1); } void f(String s) {}",
    "void f(double x) { f(1); }",
    "void f(int... all) { f(1, 2); }",
    "static void f() { B.g(); } static class B { static void g() { f(); } }",
    "A() { f(); } void f() { new A(); }",
  ],
  warns: [
    "void f(int n) { f(unknown()); } void f(String s) {}",
    "static final A ONE = null; void f() { Library.ONE.f(); }",
  ],
  passes: [
    "void f() { g(); h(); } void g() { h(); } void h() {}",
    "void f() { f(1); } void f(int n) {}",
    "void f(int n) { f((double) n); } void f(double x) {}",
    "void f(double x) { f(1); } void f(int n) {}",
    'void f(Scanner in) { f(in.next()); } void f(String s) { /* f(s) */ g("f(s)"); }',
    "double round(double x) { return Math.round(x); }",
    "void println(String s) { System.out.println(s); }",
    "int nextInt(Random r) { return r.nextInt(5); } String next(Scanner in) { return in.next(); }",
    "boolean equals(String s) { return s.trim().equals(s); }",
    "public String toString() { return super.toString(); }",
    "void play(B other) { other.play(other); } class B { void play(B b) {} }",
    "class B { void f() {} } class C extends B { void f() { super.f(); } }",
  ],
});

test("recursion is reported at the call that leads back", async () => {
  const methods = "static void ask() {\nplay(); }\nstatic void play() {\nask(); }";
  const { message, evidence } = await judgeRule("no-recursion", inMain("play();", methods));
  expect(message).toBe("A.java:6: ask calls play, which calls ask: that is recursion.");
  expect(evidence).toHaveLength(1);
});

testSnippets("parameters", {
  wrap: inClass,
  fails: [
    "void f(int n) { other.n = this.n; n(); }",
    "void f(int n) { n: while (x) break n; }",
    "void f(int n) {} void g(int n) { f(n); }",
    "A(int n) {}",
    "void f(int n) { new Object() { int n; int g() { return n; } }; }",
  ],
  warns: ["class B implements Listener { public void on(int event) {} }"],
  passes: [
    "public static void main(String[] args) {}",
    "void f(int n) { n = 0; }",
    "void f(int n) { int copy = n; }",
    "void f(Scanner in, int[] all) { in.next(); x = all.length; }",
    "void f(int n) { run(() -> n); }",
    "A(int n) { this(n, 1); }",
    "abstract void f(int n); @Override public boolean equals(Object o) { return true; }",
    "void f() { try {} catch (Exception e) {} run(x -> 1); }",
  ],
});

testSnippets("naming", {
  wrap: inClass,
  fails: [
    "class guessingGame {}",
    "class Guessing_Game {}",
    "void PlayGame() {}",
    "void f(int Best) {}",
    "void f() { int a, total_guesses; }",
    "void f() { for (int I : all) {} }",
    "void f() { int MAX = 5; }",
    "static final int maxValue = 1;",
    'static final String Prompt = "";',
    "enum Hint { higher }",
    "int Número;",
  ],
  passes: [
    "class HW5 {} class RPSGame { RPSGame() {} }",
    "void round1(int i, int número, int 回数, int userID) {}",
    "static final int MAX_VALUE_2 = 1, GRÖSSE = 2; static final long serialVersionUID = 1;",
    "final int LIMIT = 1, limit = 2; static final Logger log = null;",
    "@Override void Library_Name() {}",
  ],
});

testSnippets("comments", {
  fails: [
    "class A {}",
    "//\n/* ---- */\nclass A {}",
    "// import java.io.*;\nclass A {}",
    "class A {\n// Too late.\n}",
    `// Header.\n${inClass("void f() {\n  x();\n  // Deep inside.\n}")}`,
    `// Header.\n${inClass("int x; // About x.\nvoid f() {\n}")}`,
    `// Header.\n${inClass("void f() {\n  // System.out.println(secret);\n}")}`,
  ],
  warns: [
    `// Header.\n${inClass("// Adds.\nvoid f(int amount) {}")}`,
    `// Header.\n${inClass("// Counts.\nint f() { return 1; }")}`,
    `// Header.\n${inClass("A() {}")}`,
  ],
  passes: [
    "package a;\nimport b.C;\n// Header.\n\nimport d.E;\nclass A {}",
    "@Deprecated\n/* Header. */\npublic class A {}",
    "// 数当てゲーム\nvoid main() {}",
    `// Header.\n${inMain("")}`,
    `// Header.\n${inClass("/** Does it. */\n\n@Deprecated\nvoid f() {}")}`,
    `// Header.\n${inClass("void f()\n// Does it.\n{\n}")}`,
    `// Header.\n${inClass("int f() { return 1; } // Returns one.")}`,
    `// Header.\n${inClass("// Gives back N, doubled;\nint f(int n) { return 2 * n; }")}`,
    `// Header.\n${inClass("// pre: n = a count of games;\nvoid f(int n) {}")}`,
  ],
});
