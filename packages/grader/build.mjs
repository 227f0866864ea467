import { copyFileSync } from "node:fs";
import { createRequire } from "node:module";
import { bundle } from "../../scripts/bundle.mjs";

await bundle(["src/main.ts", "src/index.ts"]);

const { resolve } = createRequire(import.meta.url);
const grammars = ["java", "python", "javascript", "c", "cpp"].map((name) => `tree-sitter-${name}`);
for (const name of ["web-tree-sitter", ...grammars]) {
  copyFileSync(resolve(`${name}/${name}.wasm`), `dist/${name}.wasm`);
}
