import { defineConfig } from "vitest/config";

// The tests start real compilers and browsers; the timeout only ends a test that is stuck.
export default defineConfig({
  test: { testTimeout: 180_000, hookTimeout: 180_000, maxWorkers: 2 },
});
