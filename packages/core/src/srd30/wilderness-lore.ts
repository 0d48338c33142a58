import * as outdoors from "../common/survival.ts";
import { FIND_TRACKS, FOLLOW_TRACKS, TRACKING_PACES, trailDc, trailInputs } from "../common/survival-tracking.ts";
import { choice, costlyRetry, DM_SETS_TIME, defineSkill, task } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const SEARCH = "3.0 SRD, Search";

const TRACKING = {
  cite: "3.0 SRD, Track",
  dc: trailDc(),
  retry: costlyRetry("The DM decides: the sources lack this rule."),
};

export const { skill, forage, endureWeather, avoidGettingLost, avoidHazard, followTracks, findTracks } = defineSkill(
  rules,
  {
    id: "wilderness-lore",
    ability: "wis",
    checkRetry: outdoors.ONE_TRY,
    gaps: [
      "The Track feat is known only as far as its table. The sources lack its footnotes, the time to find tracks, and retries.",
      "The sources lack class features, so a ranger must list Track among their feats.",
    ],
  },
  {
    forage: outdoors.forage,
    endureWeather: outdoors.endureWeather,
    avoidGettingLost: task({
      ...outdoors.AVOID_GETTING_LOST,
      summary: "A DC 15 check keeps you on course in the wild. You get one check each time that you might stray.",
      dc: [15],
      bonus: [{ synergy: "intuit-direction" }],
      long: {
        ...outdoors.BY_THE_HOUR,
        note: "3.0 leaves it to the DM when to check, so a journey follows 3.5: once an hour.",
      },
    }),
    avoidHazard: task({ ...outdoors.AVOID_HAZARD, dc: [15] }),
    followTracks: task({
      ...FOLLOW_TRACKS,
      ...TRACKING,
      summary:
        "The ground sets the DC, from 5 if very soft to 20 if hard, plus 1 for each day of age and each hour of rain. Success follows the trail for 1 mile at half speed, or at full speed if you took −5. Above DC 10 you need the Track feat.",
      inputs: { ...trailInputs, pace: choice("Pace", TRACKING_PACES, { upToCharacter: true }) },
      bonus: [{ input: "pace" }],
      needs: [
        {
          feat: "track",
          when: ({ ownDc }) => ownDc > 10,
          goesByDc: true,
          reason: "Following tracks above DC 10 needs the Track feat.",
          cite: SEARCH,
        },
      ],
      notes: [
        {
          when: ({ ownDc, character }) => ownDc <= 10 && !character.hasFeat("track"),
          goesByDc: true,
          reason: "Tracks of DC 10 or less are read as needing no Track feat to follow.",
        },
      ],
    }),
    findTracks: task({
      ...FIND_TRACKS,
      ...TRACKING,
      summary:
        "The ground sets the DC, from 5 if very soft to 20 if hard, plus 1 for each day of age and each hour of rain. You need the Track feat, or else a Search check.",
      inputs: trailInputs,
      needs: [{ feat: "track", reason: "Without the Track feat, finding tracks takes a Search check.", cite: SEARCH }],
      time: DM_SETS_TIME,
    }),
  },
);
