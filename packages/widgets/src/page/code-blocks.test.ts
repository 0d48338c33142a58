import { expect } from "chai";
import { partText, show } from "../testing/fixture.ts";

const JUMP = '<jump-calculator bonus="7" die="13">';
const HUGO = '<pre tabindex="0"><code class="language-skillwright"></code></pre>';

/** Gives what stands in the block's place. */
async function showBlock(text, markup = HUGO) {
  await show("<section></section>");
  const section = document.querySelector("section");
  section.innerHTML = markup;
  (section.querySelector("code") ?? section.firstChild).textContent = text;
  await new Promise((done) => setTimeout(done));
  await section.firstChild.updateComplete;
  expect(section.children).to.have.length(1);
  return section.firstChild;
}

describe("a code block labelled skillwright", () => {
  for (const [host, markup] of Object.entries({
    "Hugo and MkDocs": HUGO,
    docsify: '<pre v-pre data-lang="skillwright"><code class="lang-skillwright"></code></pre>',
    DokuWiki: '<pre class="code skillwright"></pre>',
  })) {
    it(`becomes its widget, as written by ${host}`, async () => {
      expect(partText(await showBlock(`${JUMP}\n`, markup), "answer")).to.match(/^Jumps 15 ft/);
    });
  }

  for (const text of [
    `${JUMP}</jump-calculator>`,
    "<jump-calculator bonus=7 die=13/>",
    "\n<Jump-Calculator\n\u00a0 BONUS = '7'\n  die=\"13\" />\n",
  ]) {
    it(`reads ${JSON.stringify(text)}`, async () => {
      expect(partText(await showBlock(text), "answer")).to.match(/^Jumps 15 ft/);
    });
  }

  it("keeps values and content as text", async () => {
    const widget = await showBlock(
      '<skill-dc conceal name="<b> &quot;Zo&#235;&#x22; & co">the &lt;i&gt;wall</skill-dc>',
    );
    expect([widget.getAttribute("conceal"), widget.name, widget.textContent, widget.children.length]).to.deep.equal([
      "",
      '<b> "Zoë" & co',
      "the <i>wall",
      0,
    ]);
  });

  it("takes an input whose name is like one of HTML's", async () => {
    expect((await showBlock("<skill-check on-self scroll>")).getAttributeNames()).to.deep.equal(["on-self", "scroll"]);
  });

  it("leaves a misspelt attribute to the widget, which knows the house rules' inputs", async () => {
    expect(partText(await showBlock('<jump-calculator bonsu="7">'), "error")).to.include('Did you mean "bonus"?');
  });

  const notOurs = ["onclick", "onfocusin", "style", "id", "class", "is", "hidden", "data-bonus", "@click"];
  for (const [text, message] of [
    ["", "must hold one tag"],
    ["jump-calculator", "must hold one tag"],
    ['<img src="x">', 'no widget called "img"'],
    ["<jump-calculater>", 'Did you mean "jump-calculator"?'],
    ...notOurs.map((name) => [`<jump-calculator ${name}="x">`, `"${name}" is not an attribute`]),
    ['<jump-calculator bonus="7" bonus="8">', "given twice"],
    ["<jump-calculator bonus=“7”>", "straight quotes"],
    ['<jump-calculator bonus="7>', "straight quotes"],
    ['<jump-calculator bonus="7"', "needs > at its end"],
    ['<jump-calculator name="&euml;">', "in place of &euml;"],
    ['<jump-calculator name="&#99999999;">', "in place of &#99999999;"],
    [`${JUMP}</swim-calculator>`, "does not close"],
    [`${JUMP}<b>Ask</b></jump-calculator>`, "no other markup"],
    [`${JUMP}\n${JUMP}`, "one widget"],
    ['<jump-calculator> bonus="7"', "Put </jump-calculator>"],
  ]) {
    it(`refuses ${JSON.stringify(text)}, and keeps it in view as text`, async () => {
      const refusal = await showBlock(text);
      expect(refusal.querySelector("[role=alert]").textContent).to.include(message);
      expect([...refusal.querySelector("pre").childNodes].map(({ data }) => data).join("")).to.equal(text);
    });
  }

  it("is the only kind that is touched", async () => {
    for (const markup of ['<pre><code class="language-html"></code></pre>', '<code class="lang-skillwright"></code>'])
      expect((await showBlock(JUMP, markup)).textContent).to.equal(JUMP);
  });
});
