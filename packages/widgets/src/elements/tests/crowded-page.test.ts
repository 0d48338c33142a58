import { expect } from "chai";
import { find, partText, show } from "../../testing/fixture.ts";

describe("a page with very many widgets", () => {
  it("has drawn every answer and every form by updateComplete", async () => {
    const first = await show('<open-lock-calculator bonus="9" die="16"></open-lock-calculator>'.repeat(60));
    const widgets = [...first.parentNode.children];
    expect(widgets.filter((widget) => partText(widget, "answer").includes("16 + 9 = 25"))).to.have.length(60);
    expect(widgets.filter((widget) => find(widget, '[name="bonus"]'))).to.have.length(60);
  });
});
