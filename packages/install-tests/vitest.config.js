// Installing from a git URL builds both packages, and attw compiles each export several times.
export default { test: { testTimeout: 900_000, hookTimeout: 900_000 } };
