// A party passes between separate browser profiles, through the autoloader, at a phone's size.
import { deflateSync } from "node:zlib";
import jsQR from "jsqr";
import { afterAll, expect, test, vi } from "vitest";
import { drawn, launch, serve } from "./browser.js";
import { AUTOLOAD, appears, partText, storedParty } from "./visit.js";

const [browser, site] = await Promise.all([launch(), serve()]);
afterAll(() => Promise.all([browser.close(), site.close()]));

const PAGES = {
  "/dm": '<body data-skill-ruleset="srd35"><skill-party></skill-party>',
  "/party": "<skill-party></skill-party>",
  "/climb": '<climb-calculator member="Wren"></climb-calculator>',
};
for (const [path, body] of Object.entries(PAGES))
  site.routes.set(path, `<!doctype html><meta name="viewport" content="width=device-width">${AUTOLOAD}${body}`);

const DIALOG = "#skill-party-dialog";
const linkTo = (party) => `skill-party=2.${deflateSync(JSON.stringify(party)).toString("base64url")}`;
const partyOf = (...names) => ({ version: 2, members: names.map((name) => ({ actor: { name } })) });
const textOf = (page, selector) => page.$eval(selector, ({ textContent }) => textContent.replace(/\s+/g, " "));

async function go(page, path) {
  await page.goto(site.origin + path);
  await drawn(page, "skill-party, climb-calculator");
}

async function profile(path) {
  const page = await (await browser.createBrowserContext()).newPage();
  await page.setViewport({ width: 375, height: 667 });
  await go(page, path);
  return page;
}

async function buttonOf(page, words, host = "skill-party") {
  const find = (holder, words) =>
    [...holder.shadowRoot.querySelectorAll("button")].find((each) => (each.ariaLabel ?? each.textContent) === words);
  return (await (await page.$(host)).evaluateHandle(find, words)).asElement();
}

async function press(page, words, host) {
  await (await buttonOf(page, words, host)).click();
  await drawn(page, "skill-party");
}

/** Presses a button that opens the editor, fills in some fields, and saves. */
async function edit(page, words, fields) {
  await press(page, words);
  for (const [name, text] of Object.entries(fields)) {
    await page.$eval(`skill-party >>> #${name}`, (box) => {
      box.closest("details:not([open])")?.querySelector("summary").click();
      box.select();
    });
    await page.focus(`skill-party >>> #${name}`);
    await page.keyboard.sendCharacter(text);
  }
  await press(page, "Save");
}

async function shareLink(page) {
  await page.$eval("skill-party >>> [part=options]", (panel) => panel.toggleAttribute("open", true));
  await appears(page, "skill-party >>> .qr");
  await drawn(page, "skill-party");
  return page.$eval("skill-party >>> #link", ({ value }) => value);
}

/** Reads the code from a picture of the screen, with a library that did not make it. */
async function scan(page) {
  const picture = await (await page.$("skill-party >>> .qr")).screenshot({ encoding: "base64" });
  const { width, height, greys } = await page.evaluate(async (picture) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${picture}`)).blob());
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const greys = canvas.getImageData(0, 0, width, height).data.filter((_, at) => at % 4 === 0);
    return { width, height, greys: greys.join() };
  }, picture);
  const pixels = Uint8ClampedArray.from(greys.split(",").flatMap((grey) => [grey, grey, grey, 255]));
  return jsQR(pixels, width, height)?.data;
}

test("the DM shares, a player joins and edits, the DM updates, and nothing is lost on either side", async () => {
  const dm = await profile("/dm");
  await edit(dm, "Add a character", { paste: "Wren: halfling Rog3.\nSkills: Climb +4, Hide +12, Spot +5." });
  await edit(dm, "Add a character", { name: "Tor", totals: "climb +6" });
  const link = await shareLink(dm);
  const scanned = await scan(dm);

  // The player's page names no ruleset, which would mean 3.0.
  const player = await profile(`/party${new URL(scanned).hash}`);
  expect(await partText(player, "skill-party", "ruleset")).toBe("3.5 SRD");
  expect(await storedParty(player)).toEqual(await storedParty(dm));
  await edit(player, "Add a character", { name: "Owl", totals: "listen +14" });
  await edit(player, "Edit Wren", { totals: "climb +4, hide +12, spot +6" });
  await go(player, "/climb");
  expect(await partText(player, "climb-calculator", "notice")).toContain("The party is built for 3.5 SRD.");
  await player.click('climb-calculator >>> [part="options"] summary');
  await (await appears(player, 'climb-calculator >>> [name="climbersKit"]')).click();
  const beforeUpdate = await storedParty(player);

  await edit(dm, "Edit Wren", { totals: "climb +5, hide +12, spot +5" });
  const { hash } = new URL(await shareLink(dm));
  const openUpdate = async () => {
    await go(player, `/climb${hash}`);
    await appears(player, `${DIALOG} >>> li`);
    expect(await textOf(player, `${DIALOG} >>> ul`)).toBe("Wren, Climb: +4 → +5");
    await press(player, "Update my party", DIALOG);
  };
  await openUpdate();
  await press(player, "Undo the update", DIALOG);
  await vi.waitUntil(async () => !(await player.$(DIALOG)), 10_000);
  expect(await storedParty(player)).toEqual(beforeUpdate);
  await openUpdate();
  await press(player, "Close", DIALOG);
  const evening = [
    { actor: { name: "Wren", totals: { climb: 5, hide: 12, spot: 6 } }, inputs: { climb: { climbersKit: true } } },
    { actor: { name: "Tor", totals: { climb: 6 } } },
    { actor: { name: "Owl", totals: { listen: 14 } } },
  ];
  expect((await storedParty(player)).members).toMatchObject(evening);
  // 5, and 2 for the kit.
  expect(await partText(player, "climb-calculator")).toContain("+7 against");

  // The DM has gone on meanwhile, and now takes the player's party.
  await edit(dm, "Add a character", { name: "Mule" });
  await edit(dm, "Edit Tor", { totals: "climb +7" });
  await go(player, "/party");
  await go(dm, `/dm${new URL(await shareLink(player)).hash}`);
  await appears(dm, "skill-party >>> .answers li");
  await press(dm, "Update my party");

  // A second player still has the first link's figures, which must not undo anyone's edits.
  const second = await profile(`/party${new URL(link).hash}`);
  await edit(second, "Edit Tor", { totals: "climb +6, swim +3" });
  await go(dm, `/dm${new URL(await shareLink(second)).hash}`);
  await appears(dm, "skill-party >>> .answers li");
  expect(await textOf(dm, "skill-party >>> .answers ul")).toBe("Tor, Swim: none → +3");
  await press(dm, "Update my party");
  const [wren, , owl] = evening;
  const tor = { actor: { name: "Tor", totals: { climb: 7, swim: 3 } } };
  expect((await storedParty(dm)).members).toMatchObject([wren, tor, owl, { actor: { name: "Mule" } }]);
});

test("a link keeps a route in the fragment, and leaves it behind when it is opened", async () => {
  const sender = await profile(`/party#/guide?${linkTo(partyOf("Wren"))}`);
  expect(sender.url()).toBe(`${site.origin}/party#/guide`);
  await go(sender, "/party#/guide?id=heroes");
  const link = await shareLink(sender);
  expect(link).toContain("/party#/guide?id=heroes&skill-party=3.");
  const reader = await profile(link.replace(site.origin, ""));
  expect(reader.url()).toBe(`${site.origin}/party#/guide?id=heroes`);
  expect(await storedParty(reader)).toMatchObject({ ...(await storedParty(sender)), ruleset: "srd30" });
});

test("a link that cannot be read says why, on a page with no <skill-party>", async () => {
  const page = await profile("/climb");
  const sound = linkTo(partyOf("Wren"));
  for (const [link, message] of [
    [sound.slice(0, -3), "damaged or cut short"],
    [`${sound.slice(0, -4)}AAAA`, "damaged or cut short"],
    ["skill-party=4.AAAA", "newer version"],
    [linkTo({ ...partyOf("Wren"), name: " ".repeat(2 ** 20) }), "over 1 MB"],
  ]) {
    await go(page, `/climb#${link}`);
    await appears(page, `${DIALOG} >>> [part=error]`);
    expect(await textOf(page, `${DIALOG} >>> [part=error]`)).toContain(message);
    await press(page, "Close", DIALOG);
    await vi.waitUntil(() => !page.url().includes("#"), 10_000);
  }
  expect(await storedParty(page)).toBeNull();
});

test("a double tap removes one member, and the answer to an import comes into view", async () => {
  const page = await profile(`/party#${linkTo(partyOf(..."ABCDEFGHIJKLMNOP"))}`);
  for (const name of ["B", "H"]) {
    const remove = await buttonOf(page, `Remove ${name}`);
    await remove.click();
    await drawn(page, "skill-party");
    await page.mouse.down();
    await page.mouse.up();
  }
  expect((await storedParty(page)).members.map(({ id }) => id).join("")).toBe("ACDEFGIJKLMNOP");

  await shareLink(page);
  await page.$eval("skill-party >>> #link", (box) => box.scrollIntoView());
  await (await page.$("skill-party >>> [type=file]")).uploadFile(import.meta.filename);
  const error = await appears(page, "skill-party >>> [part=error]");
  expect(await error.isIntersectingViewport()).toBe(true);
});

test("a reader who only looks at their party fetches no parser, no reader of links and no QR library", async () => {
  site.served.length = 0;
  await profile("/party");
  expect(site.served.map(({ script }) => script).filter((name) => /party|qr/.test(name))).toEqual(["parts/party.js"]);
});
