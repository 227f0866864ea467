import type { Finding } from "../../../judge/console/finding.ts";
import { CLASS_NAME } from "../form.ts";

interface Header {
  name: string;
  returns: string;
  parameters: string;
  access?: string;
  thrown?: string;
}

/** What the driver calls. `new` is the constructor. */
const HEADERS: readonly Header[] = [
  { name: "new", returns: "", parameters: "Random" },
  { name: "isValidInput", returns: "boolean", parameters: "String" },
  { name: "playRound", returns: "void", parameters: "String" },
  { name: "getComputerChoice", returns: "String", parameters: "" },
  { name: "playerWins", returns: "boolean", parameters: "" },
  { name: "computerWins", returns: "boolean", parameters: "" },
  { name: "getScoreReportStr", returns: "String", parameters: "" },
];

/** `listing` is the probe's: a line for each constructor and method of the class. */
export function judgeHeaders(listing: string): Finding | undefined {
  const own = listing.split("\n").map((line): Header => {
    const [name = "", returns = "", parameters = "", access, thrown] = line.split(";");
    return { name, returns: returns.replace("Boolean", "boolean"), parameters, access, thrown };
  });
  const problems = HEADERS.flatMap((wanted) => {
    if (own.some((header) => spell(header) === spell(wanted))) return [];
    const near = own.find(({ name }) => name.toLowerCase() === wanted.name.toLowerCase());
    return `The driver needs ${spell(wanted)}, but the class has ${near ? spell(near) : "no such method"}.`;
  });
  if (problems.length === 0) return undefined;
  return {
    check: "api",
    mistake: "header changed",
    message: problems.join(" "),
    hint: "Keep each header exactly as the skeleton has it.",
  };
}

export function takesGenerator(listing: string): boolean {
  return /^new;;Random;/m.test(listing);
}

function spell({ name, returns, parameters, access, thrown }: Header): string {
  const call = `${name === "new" ? CLASS_NAME : name}(${parameters})`;
  return [access, returns, call, thrown && `throws ${thrown}`].filter(Boolean).join(" ");
}
