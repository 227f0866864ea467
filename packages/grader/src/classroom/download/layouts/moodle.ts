import type { Claim, Layout } from "../layout.ts";

const NAME =
  /^(?<name>[^/]*?)_(?<id>\d+)_assignsubmission_(?<plugin>[a-z]+)(?:_?\/|_|$)(?<rest>.*)$/s;

/** `<name>_<participant id>_assignsubmission_file`, as a folder or before each file's name. */
export const moodle: Layout = { name: "Moodle", claim };

function claim(path: string): Claim | undefined {
  const { name, id, plugin, rest = "" } = NAME.exec(path)?.groups ?? {};
  if (id === undefined) return undefined;
  const who = { owner: id, people: [{ name: name || id, id }] };
  return plugin === "onlinetext" ? { ...who, path: "", entered: "text" } : { ...who, path: rest };
}
