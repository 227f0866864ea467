import { testFixtures } from "./fixtures.ts";

testFixtures(["faulty"], {});
