import { afterAll, afterEach, describe, expect, test } from "vitest";
import { drawn, launch, serve } from "./browser.js";
import { storedParty } from "./visit.js";

const [browser, site] = await Promise.all([launch(), serve()]);
afterAll(() => Promise.all([browser.close(), site.close()]));

const partyOf = (name) => JSON.stringify({ version: 1, name: "", members: [{ id: name, actor: { name } }] });
const linkTo = (json) => `#skill-party=1.${Buffer.from(json).toString("base64url")}`;
const stored = (page) => page.evaluate(() => localStorage.getItem("skill-party"));
const shows = (page, words, tag = "skill-party") =>
  page.waitForFunction(
    (tag, words) => document.querySelector(tag).shadowRoot?.textContent.includes(words),
    { polling: 50, timeout: 20_000 },
    tag,
    words,
  );

async function press(page, words) {
  await shows(page, words);
  await page.$$eval(
    "skill-party >>> button",
    (all, words) => all.find((each) => each.textContent === words).click(),
    words,
  );
  await drawn(page, "skill-party");
}

async function add(page, name) {
  await press(page, "Add a character");
  await page.$eval(
    "skill-party >>> #name",
    (box, value) => Object.assign(box, { value }).dispatchEvent(new Event("input")),
    name,
  );
  await drawn(page, "skill-party");
  await press(page, "Save");
  await shows(page, `${name} is in the party`);
}

const contexts = new Set();
afterEach(async () => {
  await Promise.all([...contexts].map((context) => context.close()));
  contexts.clear();
});

const visitorOf =
  (build) =>
  async (path = "", before = undefined, context = undefined) => {
    const page = await (context ?? (await browser.createBrowserContext())).newPage();
    contexts.add(page.browserContext());
    if (before) await page.evaluateOnNewDocument(before);
    await page.goto(`${site.origin}/${build}${path}`);
    return page;
  };

describe.each([
  ["classic", '<script src="dist/skillwright.js"></script>'],
  ["autoload", '<script type="module" src="dist/autoload.js"></script>'],
])("%s", (build, script) => {
  site.routes.set(`/${build}`, `<!doctype html>${script}<skill-party></skill-party>`);
  site.routes.set(`/${build}-climb`, `<!doctype html>${script}<climb-calculator></climb-calculator>`);

  const visit = visitorOf(build);

  test("the page's party may stand in a script further down, and nothing is fetched for it", async () => {
    const inline = `<script type="application/json" id="ours">${partyOf("Scout")}</script>`;
    site.routes.set(`/${build}-inline`, `<!doctype html>${script}<skill-party party="ours"></skill-party>${inline}`);
    const page = await visit("-inline");
    await shows(page, "Scout");
    const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    expect(fetched.filter((url) => url.includes("ours"))).toEqual([]);
  });

  test("two tabs stay in step, and the link brings the party to another browser", async () => {
    const first = await visit();
    const second = await visit("", undefined, first.browserContext());
    await add(second, "Éowë");
    await shows(first, "Éowë");
    await add(first, "Scout");
    await shows(second, "2 characters");
    await second.$eval("skill-party >>> [part=options]", (panel) => panel.toggleAttribute("open"));
    await shows(second, "Copy link");
    await drawn(second, "skill-party");
    const { hash } = new URL(await second.$eval("skill-party >>> #link", ({ value }) => value));
    const phone = await visit(`-climb${hash}`);
    await shows(phone, "Éowë", "climb-calculator");
    expect(await storedParty(phone)).toEqual(await storedParty(first));
    expect(phone.url()).not.toContain("#");
    await phone.reload();
    await shows(phone, "Scout", "climb-calculator");
  });

  test("a link asks before it replaces a party, and a cut one changes nothing", async () => {
    const page = await visit(linkTo(partyOf("Mine")).slice(0, -9));
    await shows(page, "cut short");
    await add(page, "Mine");
    await page.evaluate((hash) => (location.hash = hash), linkTo(partyOf("Theirs")));
    await shows(page, "It has Theirs");
    expect(await stored(page)).toContain("Mine");
    await press(page, "Replace my party");
    expect((await storedParty(page)).members).toEqual([{ id: "Theirs", actor: { name: "Theirs" } }]);
  });

  test("a calculator that is already open offers a party made in another tab", async () => {
    const climb = await visit("-climb");
    await drawn(climb, "climb-calculator");
    await add(await visit("", undefined, climb.browserContext()), "Scout");
    await shows(climb, "Scout", "climb-calculator");
    expect(await climb.$$("climb-calculator >>> #member option")).toHaveLength(2);
  });

  test("a page with no party fetches none of it", async () => {
    site.served.length = 0;
    await drawn(await visit("-climb"), "climb-calculator");
    expect(site.served.filter(({ script }) => script.includes("party"))).toEqual([]);
  });
});

// Storage is the same code in both builds.
describe("storage", () => {
  const visit = visitorOf("autoload");

  test.each(["{broken", '{"version":4}'])("stored %s is kept and offered for download", async (text) => {
    const page = await visit("", `localStorage.setItem("skill-party", ${JSON.stringify(text)})`);
    await shows(page, "Download it");
    await add(page, "Scout");
    expect(await stored(page)).toBe(text);
  });

  test("two tabs that roll at the same moments both keep every roll", async () => {
    const first = await visit("-climb");
    const tabs = [first, await visit("-climb", undefined, first.browserContext())];
    for (const tab of tabs) await drawn(tab, "climb-calculator");
    const rollOften = async (widget) => {
      for (let roll = 0; roll < 40; roll++) {
        widget.shadowRoot.querySelector(".roll").click();
        await widget.updateComplete;
      }
    };
    await Promise.all(tabs.map((tab) => tab.$eval("climb-calculator", rollOften)));
    const rollsIn = (tab) => tab.evaluate(() => JSON.parse(localStorage.getItem("skill-log")).items.length);
    await expect.poll(() => Promise.all(tabs.map(rollsIn)), { timeout: 20_000 }).toEqual([80, 80]);
  });

  test.each([
    ["full", 'Storage.prototype.setItem = () => { throw new Error("full"); }'],
    ["forbidden", 'Object.defineProperty(window, "localStorage", { get() { throw new Error("no"); } })'],
  ])("with storage %s, the party works for the visit and says so", async (_, before) => {
    const page = await visit("", before);
    await add(page, "Scout");
    await shows(page, "Not saved: the party");
    expect(await page.$$("skill-party >>> [part=row]")).toHaveLength(1);
  });
});
