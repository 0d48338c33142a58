// Tests of logic, of whole pages and of the package, in Node. The elements' own tests run under web-test-runner.
export const IN_NODE = "src/{storage,party,stores,views}/**/*.test.ts";
const SWEEPS = "pages/*.sweep.test.js";

export default ({ mode }) => ({
  test: {
    ...(mode === "sweeps" ? { include: [SWEEPS] } : { include: [IN_NODE, "pages/*.test.js"], exclude: [SWEEPS] }),
    fileParallelism: false,
    testTimeout: 240_000,
    hookTimeout: 120_000,
  },
});
