import { rmSync } from "node:fs";
import { build } from "esbuild";

/** Bundles a package into a flat `dist/`, so that paths relative to `src/` stay valid there. */
export async function bundle(entryPoints) {
  rmSync("dist", { recursive: true, force: true });
  await build({
    entryPoints,
    outdir: "dist",
    entryNames: "[name]",
    bundle: true,
    splitting: true,
    platform: "node",
    format: "esm",
    target: "node20",
    external: ["playwright-core"],
    banner: {
      js: 'import { createRequire as __cr } from "node:module"; const require = __cr(import.meta.url);',
    },
  });
}
