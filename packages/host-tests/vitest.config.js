// One host runs at a time, and each is installed afresh.
export default { test: { fileParallelism: false, reporters: ["verbose"], testTimeout: 90_000, hookTimeout: 180_000 } };
