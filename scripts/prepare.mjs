// npm runs this for `npm pack` and for git installs. It cannot read a pnpm workspace, so pnpm builds.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

const { name, packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
const isCalledByPnpm = process.env.npm_config_user_agent?.startsWith("pnpm/");
// A git install runs this script twice: in a nested `npm install`, then just before packing.
const isNestedInstall = "_PACOTE_NO_PREPARE_" in process.env;

if (!isCalledByPnpm && !isNestedInstall) {
  undoLinkToTemporaryClone();
  pnpm("install --frozen-lockfile --prod=false --config.confirmModulesPurge=false");
  pnpm("run build");
  pnpm("run declarations");
}

/** Through a shell, because `npx` is a batch file on Windows. */
function pnpm(command) {
  // npm hands its own flags (-g, --prefix, --dry-run) down as environment variables.
  const leaked = /^npm_config_(global|prefix|location|force|dry_run|omit|production)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([key]) => !leaked.test(key)));
  execSync(`npx -y ${packageManager} ${command}`, { env, stdio: ["ignore", 2, 2] });
}

/** Under -g, the nested install replaces our destination with a link to a clone that npm deletes. */
function undoLinkToTemporaryClone() {
  const { npm_config_global: isGlobal, npm_config_global_prefix: prefix } = process.env;
  const clone = realpathSync(".");
  if (isGlobal !== "true" || !basename(clone).startsWith("git-clone")) return;
  const destination = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
  if (!existsSync(destination) || realpathSync(destination) !== clone) return;
  unlinkSync(destination);
  mkdirSync(destination);
}
