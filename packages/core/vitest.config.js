// The core has no global state, so test files can share one set of loaded rulesets.
export default { test: { isolate: false, include: ["src/**/*.test.ts"], testTimeout: 120_000 } };
