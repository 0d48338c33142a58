/** These need no site to be built, so `npm test` runs them. */
const QUICK = [
  "tests/core-types.test.js",
  "tests/imports.test.js",
  "tests/readings.test.js",
  "tests/reference.test.js",
  "tests/styles.test.js",
  "tests/surface.test.js",
  "tests/workflows.test.js",
];

export default ({ mode }) => ({
  test: {
    ...(mode === "long" ? { include: ["tests/*.test.js"], exclude: QUICK } : { include: QUICK }),
    fileParallelism: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000 } },
  },
});
