import { testFixtures } from "./fixtures.ts";

testFixtures(["correct", "faulty", "broken"], {});
