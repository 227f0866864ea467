import { expect, test } from "vitest";
import { assignmentPaths } from "../../src/export/assignment-paths.ts";
import { scratchFolder } from "../support/files.ts";

const pathsOf = (files) => assignmentPaths(scratchFolder(files)).sort();

test("carries the settings and logs, and no solution wherever it lies", () => {
  const paths = pathsOf({
    "assignment.yaml": `id: dice\ntitle: ${"long ".repeat(100)}\nsolution: answer.py\nwording: [".", "..", "/", "", "/*/"]\n`,
    "logs/seed1.log": "",
    "logs/Dice.java": "",
    "logs/.DS_Store": "",
    "answer.py": "",
    "Solution.java": "",
    "dice/Dice.java": "",
  });
  expect(paths).toEqual(["assignment.yaml", "logs/seed1.log"]);
});

test("carries what the settings name, and what that imports", () => {
  const paths = pathsOf({
    "assignment.yaml": "\ufeffmodule: ./game.ts\r\ndriver: Driver.java\r\n",
    "game.ts": 'import { roll } from "./rules/dice.js";\nimport "autograder";',
    "rules/dice.ts": 'import "../game.ts";',
    "Driver.java": "",
    "solution.js": "",
  });
  expect(paths).toEqual(["Driver.java", "assignment.yaml", "game.ts", "rules/dice.ts"]);
});
