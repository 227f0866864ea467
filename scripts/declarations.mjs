// Writes types/: the declarations that the library's entry point needs, with no workspace names.
import { execSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";

const IMPORT = /(?<=(?:from |import\()")(?:\.|@autograder\/)[^"]+/g;

const emitted = mkdtempSync(join(tmpdir(), "declarations-"));
try {
  execSync(`tsc -p scripts/tsconfig.declarations.json --outDir "${emitted}"`, { stdio: "inherit" });
  rmSync("types", { recursive: true, force: true });
  const modules = new Set(["grader/src/index"]);
  for (const module of modules) {
    const folder = posix.dirname(module);
    const source = readFileSync(join(emitted, "packages", `${module}.d.ts`), "utf8");
    const text = source.replace(IMPORT, (name) => {
      const target = moduleOf(name, folder);
      modules.add(target);
      return `./${posix.relative(folder, target)}.js`;
    });
    mkdirSync(join("types", folder), { recursive: true });
    const reference = text.includes('from "node:') ? '/// <reference types="node" />\n' : "";
    writeFileSync(join("types", `${module}.d.ts`), reference + text);
  }
} finally {
  rmSync(emitted, { recursive: true });
}

function moduleOf(name, folder) {
  if (name.startsWith(".")) return posix.join(folder, name).replace(/\.ts$/, "");
  const [, workspace, ...path] = name.split("/");
  return `${workspace}/src/${path.join("/") || "index"}`;
}
