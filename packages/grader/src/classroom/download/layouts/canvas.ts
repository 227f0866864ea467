import type { Claim, Layout } from "../layout.ts";

const ANONYMOUS = /^(?<late>LATE_)?anon_(?<id>[a-z\d]{5})_(?<rest>.+)$/is;
/** A name has no capitals and no dots, but it may be empty or hold `_` and digits. */
const NAMED =
  /^(?:(?<name>[^\p{Lu}/.]*?)_)??(?:(?<late>LATE|late)_)?(?<id>\d+)_(?<rest>\d+_.+|(?:text|link)\.html)$/su;
/** In `team_1_3143_207797_Guess.java`, the 1 belongs to the group's name. */
const NUMBERED_GROUP = /^(?<name>[^\p{Lu}/.]+?_\d\d?)_(?<id>\d{3,})_(?<rest>\d{4,}_.+)$/su;

/** A flat list of `<name>[_LATE]_<user id>_<upload id>_<file name>`. */
export const canvas: Layout = { name: "Canvas", claim };

function claim(path: string): Claim | undefined {
  const parts = (ANONYMOUS.exec(path) ?? NUMBERED_GROUP.exec(path) ?? NAMED.exec(path))?.groups;
  if (!parts?.id || !parts.rest) return undefined;
  const { id, rest } = parts;
  const name = parts.name || (ANONYMOUS.test(path) ? "anon" : id);
  const who = { owner: id, people: [{ name, id }], late: parts.late !== undefined };
  if (rest === "text.html") return { ...who, path: "", entered: "text" };
  if (rest === "link.html") return { ...who, path: "", entered: "link" };
  const [, upload, file] = /^(\d+)_(.+)$/s.exec(rest) ?? [];
  return file === undefined ? undefined : { ...who, path: file, upload: Number(upload) };
}
