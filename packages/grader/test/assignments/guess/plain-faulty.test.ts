import { hasHost, testFixtures } from "./fixtures.ts";

testFixtures(["faulty"], { isolation: "process" }, hasHost);
