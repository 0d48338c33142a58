const SWEEPS = "tests/*.sweep.test.js";

export default ({ mode }) => ({
  test: {
    ...(mode === "sweeps" ? { include: [SWEEPS] } : { include: ["tests/*.test.js"], exclude: [SWEEPS] }),
    fileParallelism: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000 } },
  },
});
