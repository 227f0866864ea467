import { readdirSync, readFileSync } from "node:fs";
import { Hono } from "hono";
import { getMimeType } from "hono/utils/mime";
import { assetPath } from "../paths.ts";

/** Serves the page's own files, and nothing else. */
export function rpsWebApplication(): Hono {
  const app = new Hono();
  app.get("/", (c) => c.redirect("/proj4.html"));
  for (const name of readdirSync(assetPath("rps-web"))) {
    const bytes = new Uint8Array(readFileSync(assetPath(`rps-web/${name}`)));
    const type = getMimeType(name) ?? "application/octet-stream";
    app.get(`/${name}`, (c) => c.body(bytes, 200, { "Content-Type": type }));
  }
  return app;
}
