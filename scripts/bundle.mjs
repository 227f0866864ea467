import { rmSync } from "node:fs";
import { build } from "esbuild";

/** The help is plain ASCII, and setting up yargs' Unicode-aware measure takes a third of a start. */
const plainWidth = {
  name: "plain-width",
  setup(bundler) {
    bundler.onResolve({ filter: /^string-width$/ }, ({ importer, path }) =>
      /node_modules[\\/](yargs|cliui|wrap-ansi)[\\/]/.test(importer)
        ? { path, namespace: "plain-width" }
        : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "plain-width" }, () => ({
      contents: "export default (text) => text.length;",
    }));
  },
};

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
    plugins: [plainWidth],
    banner: {
      js: 'import { createRequire as __cr } from "node:module"; const require = __cr(import.meta.url);',
    },
  });
}
