import { expect } from "chai";
import { enter, find, findAll, openPanel, partText, press, show } from "../../testing/fixture.ts";
import { violations } from "../../testing/violations.ts";

const scene = (tag, attributes = "") => show(`<${tag} ${attributes}></${tag}>`);

for (const tag of ["group-check", "sneak-past", "tumble-path", "extended-check"]) {
  describe(`${tag}, like every scene,`, () => {
    it("shows an example under each ruleset", async () => {
      for (const ruleset of ["srd30", "srd35", "known-lands", "known-lands-30"]) {
        const widget = await scene(tag, `ruleset="${ruleset}"`);
        expect(partText(widget, "answer") || partText(widget, "error"), ruleset).to.match(/^[\d.]+% chance/);
      }
    });

    it("unfolds the roll that it reports, and passes axe with all open", async () => {
      const widget = await scene(tag, 'ruleset="srd35"');
      const rolled = new Promise((done) => widget.addEventListener("skill-roll", done));
      await press(widget, tag === "group-check" ? "Roll with aid" : "Roll");
      const { steps, text } = (await rolled).detail.result;
      for (let shown = 1; shown < steps.length; shown++) {
        expect(findAll(widget, ".log li")).to.have.length(shown);
        expect(find(widget, "ol + b")).to.equal(null);
        await press(widget, "Next step");
      }
      expect(findAll(widget, ".log li").map((step) => step.textContent)).to.eql(steps.map((step) => step.text));
      expect(find(widget, "ol + b").textContent).to.equal(text);
      for (const part of ["options", "breakdown"]) await openPanel(widget, part);
      expect(partText(widget, "breakdown")).to.include("Total");
      expect(await violations(widget)).to.eql([]);
    });
  });
}

describe("a list of people", () => {
  const names = (widget) => findAll(widget, ".foe span").map(({ textContent }) => textContent);

  it("may be joined by and, or by &", async () => {
    for (const members of ["Mira +7 and Tor -2", "Mira +7 &amp; Tor -2", "Mira (+7), Tor (-2)"]) {
      // 65% and 20%.
      const widget = await scene("group-check", `skill="climb" dc="15" members="${members}"`);
      expect(partText(widget, "answer"), members).to.match(/^13% chance that everyone/);
    }
  });

  it("may count them, and put facts in brackets", async () => {
    const chance = async (observers) =>
      partText(await scene("sneak-past", `sneakers="Mira +0" observers="${observers}"`), "answer");
    expect(await chance("Guard (30 ft) +3")).to.match(/^50% chance/);
    // Five equal rollers, each as likely as the next to be highest.
    expect(await chance("4 guards +3 at 30 ft")).to.match(/^20% chance/);
  });

  it("gives each foe a move, and keeps counted foes apart when one changes", async () => {
    const widget = await scene("tumble-path", 'ruleset="srd35" bonus="14" foes="Orc, Ogre (through)"');
    expect(partText(widget, "answer")).to.match(/^40% chance of a clean run 60%/);
    await enter(widget, "foes", "3 orcs");
    // DC 15, 17 and 19.
    expect(partText(widget, "answer")).to.match(/^72% chance of a clean run/);
    await press(widget, "Past orcs (2 of 3)");
    expect(names(widget)).to.eql(["1. orcs (1 of 3)", "2. orcs (2 of 3)", "3. orcs (3 of 3)"]);
    expect(partText(widget, "answer")).to.match(/^32% chance of a clean run/);
  });
});

describe("group-check", () => {
  it("gives the chance for the people and the count that the reader types", async () => {
    const widget = await scene("group-check", 'skill="climb" dc="15" members="Mira +7, Tor -2"');
    expect(partText(widget, "answer")).to.match(
      /^13% chance that everyone.*72% if all try.*Mira tries with aid from Tor/,
    );
    await press(widget, "Roll for all");
    await enter(widget, "members", "<b>Mira</b> +4; Tor +4, Wren −16");
    await enter(widget, "atLeast", "2");
    expect(partText(widget, "answer")).to.match(/^25% chance that at least 2/);
    expect(partText(widget, "row")).to.include("<b>Mira</b> 50%");
    expect(partText(widget, "steps")).to.equal("");
  });

  it("shares one die for 3.0 Listen", async () => {
    const widget = await scene("group-check", 'skill="listen" distance-feet="110" members="A +0, B +0" shared-die');
    expect(partText(widget, "answer")).to.match(/^50% chance that everyone/);
  });

  it("explains a bad list at its field, and keeps the text", async () => {
    const widget = await scene("group-check");
    for (const text of ["Mira", "", "Mira +999", "A +1,".repeat(101)]) {
      await enter(widget, "members", text);
      expect(partText(widget, "error")).to.match(/^Use /);
      expect(find(widget, "#members").value).to.equal(text);
    }
  });
});

describe("a group's card", () => {
  it("puts the chance that anyone notices in its headline, and offers no aid to notice or to sneak", async () => {
    for (const ruleset of ["srd30", "known-lands"]) {
      const group = (skill) =>
        scene("group-check", `ruleset="${ruleset}" skill="${skill}" dc="15" members="A +4, B +4"`);
      const spot = await group("spot");
      expect(find(spot, "strong").textContent).to.equal("25% chance that everyone succeeds; 75% that anyone notices");
      expect(partText(spot, "dice")).to.equal("Roll for all");
      expect(partText(await group("move-silently"), "dice")).to.equal("Roll for all");
      expect(partText(await group("search"), "dice")).to.include("Roll with aid");
    }
  });

  describe("with a party", () => {
    const store = (length) => {
      const members = Array.from({ length }, (_, n) => ({
        id: `m${n}`,
        actor: { name: `M${n}`, totals: { climb: 4 } },
      }));
      localStorage.setItem("skill-party", JSON.stringify({ version: 1, name: "", members }));
    };
    afterEach(() => localStorage.clear());

    it("has a tick box for each member", async () => {
      store(3);
      const widget = await scene("group-check");
      await enter(widget, "joins-m1", false);
      expect(partText(widget, "answer")).to.match(/^25% chance that everyone/);
      expect(await violations(widget)).to.eql([]);
    });

    it("says how many too many there are", async () => {
      store(101);
      const widget = await scene("group-check");
      expect(partText(widget, "error")).to.equal("A scene holds at most 100 characters, and 101 are ticked. Untick 1.");
      await enter(widget, "joins-m0", false);
      expect(partText(widget, "answer")).to.match(/% chance that everyone/);
    });
  });
});

describe("sneak-past", () => {
  it("faces sight and sound together, or in one contest where the skills are merged", async () => {
    const both = (more) => scene("sneak-past", `skill="both" observers="Guard +0" ${more}`);
    expect(partText(await both('sneakers="Mira +0"'), "answer")).to.match(/^25% chance/);
    // Twenty points are more than the dice can make up, so only Hide is in doubt, and then only Move Silently.
    expect(partText(await both('sneakers="Mira +0/-20" stone-walls="3"'), "answer")).to.match(/^50% chance/);
    expect(partText(await both('sneakers="Mira +20/+0"'), "answer")).to.match(/^50% chance/);
    expect(partText(await both('sneakers="Mira +0" ruleset="known-lands"'), "answer")).to.match(/^55% chance/);
  });

  it("lets the reader pick the senses", async () => {
    const widget = await scene("sneak-past", 'sneakers="Mira +20/+0" observers="Guard +0"');
    expect(partText(widget, "answer")).to.match(/^50% chance/);
    await enter(widget, "skill", "hide");
    expect(partText(widget, "answer")).to.match(/^100% chance/);
    await enter(widget, "skill", "both");
    await enter(widget, "observers", "Guard +20/+0");
    expect(partText(widget, "answer")).to.match(/^25% chance/);
  });

  it("counts distance, and names the weak link", async () => {
    const widget = await scene("sneak-past", 'sneakers="Mira +30, Tor +0" observers="Guard +0"');
    expect(partText(widget, "answer")).to.match(/^50% chance.*Tor is the weak link: the others alone have 100%/);
    await enter(widget, "observers", "Guard +0 at 200 ft");
    expect(partText(widget, "answer")).to.match(/^100% chance/);
  });
});

describe("tumble-path", () => {
  it("gives an untrained tumbler no chances", async () => {
    const widget = await scene("tumble-path", 'ranks="climb 4"');
    expect(partText(widget, "answer")).to.match(/needs training/);
    expect(partText(widget, "chart")).to.equal("");
  });

  it("lets the reader change the order and the moves", async () => {
    const widget = await scene("tumble-path", 'ruleset="srd35" bonus="14" foes="Orc, through Ogre"');
    expect(partText(widget, "answer")).to.match(/^40% chance of a clean run 60%/);
    await press(widget, "Meet Ogre earlier");
    expect(find(widget, "#foes").value).to.equal("through Ogre, Orc");
    expect(partText(widget, "answer")).to.match(/^45% chance of a clean run 50%/);
    await press(widget, "Through Ogre");
    expect(partText(widget, "answer")).to.match(/^90% chance of a clean run 0%/);
  });
});

describe("extended-check", () => {
  it("gives the chance of opening a lock in time", async () => {
    const widget = await scene(
      "extended-check",
      'ruleset="srd35" skill="open-lock" lock="average" bonus="9" rounds="5"',
    );
    expect(partText(widget, "answer")).to.equal("76% chance to finish within 5 rounds Typically takes 3 rounds.");
    await enter(widget, "rounds", "2000");
    expect(partText(widget, "error")).to.match(/1,?000/);
  });

  const long = (attributes) => scene("extended-check", `ruleset="srd35" ${attributes}`);

  it("crafts by the week, and says what is wrong with a time", async () => {
    // At +4 half of the weeks make at least 225 sp, and the item needs 200.
    const widget = await long('skill="craft" dc="15" price-gp="20" bonus="4" time-allowed="2 weeks"');
    expect(partText(widget, "answer")).to.match(/^75% chance to finish within 2 weeks.* 1.5 gp of materials/);
    await press(widget, "Roll");
    expect(partText(widget, "steps")).to.match(/^Week 1: /);
    for (const [time, message] of [
      ["3", /weeks, such as/],
      ["600 weeks", /^Use at most 520 weeks/],
    ]) {
      await enter(widget, "timeAllowed", time);
      expect(partText(widget, "error")).to.match(message);
    }
  });

  it("follows a trail, and makes a journey", async () => {
    const trail = await long('skill="survival" task="follow-tracks" bonus="4" distance-miles="3" time-allowed="2 h"');
    expect(partText(trail, "answer")).to.match(/^42% chance to finish within 2 hours/);
    const journey = await long('skill="survival" task="avoid-getting-lost" bonus="4" time-allowed="2 hours"');
    expect(partText(journey, "answer")).to.equal("25% chance to stay on course for 2 hours");
    await enter(journey, "distanceMiles", "3");
    expect(partText(journey, "answer")).to.match(/^50% chance to finish/);
    expect(partText(await long('skill="survival" task="follow-tracks" distance-feet="99"'), "error")).to.match(/miles/);
  });

  it("gives the chance of a fall", async () => {
    const widget = await scene("extended-check", 'ruleset="srd35" surface="handholds" bonus="9" distance-feet="30"');
    expect(partText(widget, "answer")).to.include("23% chance that the character falls first");
  });
});
