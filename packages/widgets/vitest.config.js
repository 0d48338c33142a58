// Tests of whole pages and of the package, driven from Node. The elements' own tests run under web-test-runner.
const SWEEPS = "pages/*.sweep.test.js";

export default ({ mode }) => ({
  test: {
    ...(mode === "sweeps" ? { include: [SWEEPS] } : { include: ["pages/*.test.js"], exclude: [SWEEPS] }),
    fileParallelism: false,
    testTimeout: 240_000,
    hookTimeout: 120_000,
  },
});
