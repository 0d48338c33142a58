const SWEEPS = "src/**/*.sweep.test.ts";

export default ({ mode }) => ({
  test: {
    ...(mode === "long" ? { include: [SWEEPS] } : { include: ["src/**/*.test.ts"], exclude: [SWEEPS] }),
    // The core has no global state, so test files can share one set of loaded rulesets.
    isolate: false,
    testTimeout: 120_000,
  },
});
