import { hasHost, testFixtures } from "./fixtures.ts";

// A process for each case must give the verdicts of the host. Two files, to use both cores.
testFixtures(["correct", "broken"], { isolation: "process" }, hasHost);
