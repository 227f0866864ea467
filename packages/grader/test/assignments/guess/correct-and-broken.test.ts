import { testFixtures } from "./fixtures.ts";

testFixtures(["correct", "broken"], {});
