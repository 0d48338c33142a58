// Tests of logic, of whole pages and of the package, in Node. The elements' own tests run under web-test-runner.
export const IN_NODE = "src/{storage,party,stores,views}/**/*.test.ts";
/** The pages that `npm test` tries. The rest wait for the long run. */
const FEW_PAGES = ["pages/{autoload,evening,size}.test.js"];

export default ({ mode }) => ({
  test: {
    ...(mode === "long" ? { include: ["pages/*.test.js"], exclude: FEW_PAGES } : { include: [IN_NODE, ...FEW_PAGES] }),
    fileParallelism: false,
    testTimeout: 240_000,
    hookTimeout: 120_000,
  },
});
