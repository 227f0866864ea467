import type { HandIn, Person } from "../download/layout.ts";
import { Directory, withLogin } from "./directory.ts";
import type { Member, Roster } from "./roster.ts";

export type Matcher = (person: Person, handIn: HandIn) => Member[];

/** Finds whose work a hand-in is: one member, a group's members, or nobody when that is in doubt. */
export function matcherFor({ sheet, members }: Roster): Matcher {
  const directory = (labels: (member: Member) => (string | undefined)[]): Directory<Member> => {
    const found = new Directory<Member>();
    for (const member of members) found.add(member, labels(member));
    return found;
  };
  const ids = directory(({ id }) => [id]);
  const groups = directory(({ group }) => [group]);
  const aliases = directory(({ aliases, email }) => [...aliases, email].flatMap(withLogin));
  const names = directory(({ name }) => [name]);

  return ({ name, id, email }, { layout }) => {
    const team = layout === "Moodle" || layout === "Canvas" ? groups.find(name) : [];
    if (team.length > 0) return team;
    // An LMS's own id settles it: a student who left the course may share a name with one who stayed.
    if (layout === sheet.kind && layout !== "plain") return only([ids.find(id)]);
    if (layout === "plain") return only([aliases.find(name), ids.find(name), names.find(name)]);
    const byId = layout === "Gradescope" ? aliases.find(id) : [];
    const byEmail = withLogin(email).map((label) => aliases.find(label));
    // A list of one's own may hold the LMS's ids, or numbers that only look like them.
    const sameName = names.find(name);
    return only([byId, ...byEmail, sameName, sameName.filter((member) => member.id === id)]);
  };
}

function only(attempts: Member[][]): Member[] {
  return attempts.find((found) => found.length === 1) ?? [];
}
