// Tests of whole pages and of the package, driven from Node. The elements' own tests run under web-test-runner.
export default {
  test: { include: ["pages/**/*.test.js"], fileParallelism: false, testTimeout: 240_000, hookTimeout: 120_000 },
};
