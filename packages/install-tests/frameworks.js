// The README's own tag, in each framework. The frameworks are this package's, and the widgets are the consumer's.
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { compile as compileSvelte } from "svelte/compiler";
import { expect, test } from "vitest";
import { compileTemplate as compileVue } from "vue/compiler-sfc";
import { ROOT } from "./consumer.js";
import { placesOf } from "./shared-checks.js";

const MODULES = join(ROOT, "packages/install-tests/node_modules");
const [TAG] = /<jump-calculator .*<\/jump-calculator>/.exec(readFileSync(join(ROOT, "README.md"), "utf8"));
const IMPORT = 'import "@skillwright/widgets/jump-calculator";';

const compilerOptions = { isCustomElement: (tag) => tag.includes("-") };

const APPS = {
  React: `import { createRoot } from "react-dom/client";
    createRoot(document.querySelector("main")).render(${TAG});`,
  Vue: `import { createApp } from "vue";
    ${compileVue({ source: TAG, id: "app", filename: "App.vue", compilerOptions }).code}
    createApp({ render }).mount("main");`,
  Svelte: `import { mount } from "svelte";
    ${compileSvelte(TAG, { name: "App" }).js.code}
    mount(App, { target: document.querySelector("main") });`,
};

export function lendReactTypes(consumer) {
  mkdirSync(consumer.installed("@types"), { recursive: true });
  symlinkSync(join(MODULES, "@types/react"), consumer.installed("@types/react"), "junction");
}

export function checkFrameworks(consumer, browser) {
  test.each(Object.keys(APPS))("%s renders the README's tag", async (framework) => {
    const stdin = { contents: IMPORT + APPS[framework], loader: "jsx", resolveDir: consumer.folder };
    const options = { stdin, jsx: "automatic", nodePaths: [MODULES], body: "<main></main>" };
    // Under 3.0, a running jump of 15 feet takes a total of 20, so +7 needs a 13.
    expect(await browser.answerOnceBundled("", options)).toMatch(/40%.*15 ft/);
  });

  test("JSX has the tags' types, and refuses only the wrong attributes", async () => {
    const code = [
      'import "@skillwright/widgets/react";',
      '<jump-calculator kind="flying" />;',
      "<jump-calculator distance-feet={[15]} />;",
      "<jump-calculator bonsu={7} />;",
      `${TAG};`,
      '<jump-calculator key="a" className="b" ranks={{ jump: 5 }} conceal ref={(jump) => void jump?.bonus} />;',
      '<skill-dc skill="climb" dc={15} onskill-roll={({ detail }) => detail.task}>the wall</skill-dc>;',
    ];
    const options = { module: "preserve", jsx: "react-jsx", lib: ["es2023", "dom"], skipLibCheck: true };
    const errors = await consumer.compile(code.join("\n"), options, "typed.tsx");
    expect(placesOf(errors), errors).toEqual(["typed.tsx:2", "typed.tsx:3", "typed.tsx:4"]);
  });
}
