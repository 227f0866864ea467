import { inClass, inMain, testSnippets } from "./support.ts";

const withRandom = (statements) => inMain(`Random r = new Random(); ${statements}`);

testSnippets("random-class", {
  fails: [
    withRandom("double x = Math.random();"),
    withRandom("double x = java.lang.Math\n.random();"),
    withRandom("double x = StrictMath.random();"),
    withRandom("DoubleSupplier x = Math::random;"),
    withRandom("int x = java.util.concurrent.ThreadLocalRandom.current().nextInt(5);"),
    `import static java.lang.Math.random; ${withRandom("double x = random();")}`,
    `import static java.lang.Math.*; ${withRandom("double x = random();")}`,
    `import java.util.Random; ${inMain("int secret = 42;")}`,
  ],
  passes: [
    withRandom('/* Math.random() */ String s = "Math.random()"; // Math.random()'),
    withRandom("int x = Math.max(1, dice.random());"),
    withRandom("Dice Math = new Dice(); Math.random();"),
    inMain("var r = new java.util.Random();"),
    `import static java.lang.Math.*; ${inMain("Random r; random();", "static void random() {}")}`,
    `${withRandom("Math.random();")} class Math { static void random() {} }`,
  ],
});

testSnippets("next-only", {
  wrap: (text) => inMain(`Scanner in = new Scanner(System.in); ${text}`),
  fails: [
    "in.nextLine();",
    "char c = in.nextLine().trim().charAt(0);",
    "new java.util.Scanner(System.in).nextLine();",
    "var other = in; other.nextLine();",
    "in.reset().nextLine();",
    "new BufferedReader(new InputStreamReader(System.in)).readLine();",
  ],
  passes: [
    'in.next(); // in.nextLine()\nString nextLine = "in.nextLine()";',
    "boolean more = in.hasNextLine();",
    "Poem poem = new Poem(); poem.nextLine();",
  ],
});
testSnippets("next-only", { fails: [inMain("int c = System.in.read();")] });

testSnippets("rounding", {
  wrap: (text) =>
    inClass(`static final String LINE = "= %.1f%n";
      static double tenth(double x) { return Math.round(x * 10) / 10.0; }
      static double half(double x) { return x / 2; }
      static void report(double x, int n) { ${text} }`),
  fails: [
    'System.out.printf("%.1f", x);',
    'System.out.format("%d %,6.2f", n, x);',
    'String s = String.format(Locale.US, "%.1f", x);',
    'String s = "%.1f".formatted(x);',
    "System.out.printf(LINE, x);",
    'String f = "%" + ".1f"; System.out.printf(f, x);',
    'System.out.printf("%." + n + "f", x);',
    'System.out.printf("%.1f", half(x));',
    'System.out.printf("%s %.1f", tenth(x), x);',
    'System.out.printf("%2$.1f %1$s", tenth(x), x);',
    'System.out.printf("%.1f", (int) x / (double) n);',
  ],
  warns: [
    'System.out.printf("%.1f", tenth(x));',
    'x = x * 10 + 0.5; int y = (int) x; System.out.printf("%.1f", y / 10.0);',
    'x = tenth(x); System.out.printf("100%% %n%.1f", x);',
    'double y = (int) (x * 10 + 0.5) / 10.0; System.out.printf("%.1f", y);',
    'String s = new java.text.DecimalFormat("0.0").format(x);',
  ],
  passes: [
    'System.out.printf("%-13s = %d%n", "Total", n);',
    'System.out.printf("%s", tenth(x));',
    'System.out.println("%.1f"); // System.out.printf("%.1f", x);',
    'System.out.printf("100%%.1f %.3s", "abcd");',
  ],
});

testSnippets("one-scanner-one-random", {
  fails: [
    inClass("static final Scanner IN = new Scanner(System.in);"),
    inMain("r = new Random();", "static java.util.Random r;"),
    inMain("", "Random r;"),
    inMain("Random a = new Random(); Random b = new Random();"),
    inMain("Random a = new Random(); if (x) { a = new Random(); }"),
    inMain("while (x) { play(new Random()); }"),
    inMain("", "static int read() { return new Scanner(System.in).nextInt(); }"),
    "Scanner in = new Scanner(System.in); void main() {}",
  ],
  passes: [
    inMain("play(new Scanner(System.in), new Random(42));"),
    inMain("Random r; if (x) { r = new Random(1); } else { r = new Random(); }"),
    inMain("try (Scanner in = new Scanner(System.in)) { play(in); }"),
    inMain("Scanner in = new Scanner(System.in); Scanner word = new Scanner(in.next());"),
    inMain("Scanner in = new Scanner(System.in);", "void f(Scanner in) { Scanner same = in; }"),
    "void main() { var in = new Scanner(System.in); }",
  ],
});

testSnippets("features", {
  wrap: inMain,
  fails: [
    "int[] totals = {0, 0};",
    "int totals[];",
    'for (char c : "yes".toCharArray()) {}',
    "var totals = new int[2];",
    'String first = "a b".split(" ")[0];',
    "ArrayList<Integer> all;",
    "var all = new java.util.HashMap<>();",
    'boolean yes = List.of("y").contains("n");',
    "int n = java.util.Collections.min(x);",
    'Scanner in = new Scanner(new File("a"));',
    'PrintStream log = new PrintStream("log.txt");',
    "Runnable r = () -> {};",
    "run(A::play);",
    "try { play(); } finally {}",
    "int x = switch (y) { default -> 1; };",
    "outer: while (x) { continue outer; }",
  ],
  passes: [
    "int seed = args.length > 0 ? Integer.parseInt(args[0]) : 1;",
    'String s = "try break switch int[] ->"; // continue',
    "int breakCount = 0, list = 1; do { list--; } while (list-->0);",
    "PrintStream out = System.out; StringBuilder text = new StringBuilder();",
    "Scanner List = null; List.next();",
  ],
});
testSnippets("features", {
  fails: [inClass("static int total;"), inClass("int total;"), inClass("void f(int... all) {}")],
  passes: [
    inClass("public static void main(final java.lang.String args[]) throws IOException {}"),
    "interface Limits { int MAX = 1; }",
    `${inMain("Stack s = new Stack();")} class Stack {}`,
  ],
});
testSnippets("features", {
  wrap: inMain,
  options: { banned: ["ternary", "do-while", "var"] },
  fails: ["int x = a ? 1 : 2;", "do {} while (x);", "var x = 1;"],
  passes: ["int[] var; List<?> all; while (x) break;"],
});
