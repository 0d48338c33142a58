const SLEIGHT_OF_HAND =
  "3.5 renames Pick Pocket as Sleight of Hand, with the same DC 10 to palm a coin and DC 20 to lift an item. It adds hiding a small object on your body, against an observer's Spot check or a frisker's Search check at +4, and doing tricks for pay. A try is a standard action, or a free action at −20, where 3.0 gives no time. With no ranks you can still hide an object or meet a DC of up to 10, while 3.0 allows no try.";

const SURVIVAL =
  "3.5 renames Wilderness Lore as Survival, with the same DCs for finding food, bearing bad weather and avoiding hazards. Anyone can use it to find tracks, where 3.0 sends those without the Track feat to Search, and a tracker can go at double speed for −20. It adds a weather forecast at DC 15, and 5 ranks tell you where north is, which in 3.0 is the work of Intuit Direction. Having 5 ranks in Search gives +2 on tracking, and 5 ranks in some fields of Knowledge give +2 in the places that they cover.";

/**
 * What 3.5 changes from 3.0, by the skill id of either edition, with the change that matters most in play first.
 * Each is plain text, and writes its measures as the summaries do, so that they can be turned to metric.
 */
export const EDITION_CHANGES: Readonly<Record<string, string>> = {
  ability:
    "The 3.0 rules for ability checks, for breaking things, and for marches, chases and hardships are not at hand, so both editions follow 3.5 here.",
  alchemy:
    "3.5 folds Alchemy into Craft (alchemy), where the items keep their DCs of 15 to 25 but only a spellcaster can make them. Half the materials are spoiled only on a miss by 5 or more, where in 3.0 any failure spoils them. Identifying a potion moves to Spellcraft: it is still DC 25, but you get one try of 1 minute, in place of an hour and 1 gp for each try.",
  "animal-empathy":
    "3.5 drops this skill, and gives druids and rangers wild empathy, which costs no skill points. That check adds class level and Charisma, and uses the DCs of Diplomacy. It still takes about a minute within 30 ft, and the −4 is for a magical beast of Intelligence 1 or 2.",
  appraise:
    "In 3.5 a trained success on a rare item names its true value, where 3.0 gives 70% to 130% of it. On a common item, 3.5 drops the error of up to 10% that 3.0 allows a success. The DCs are the same, and in 3.5 having 5 ranks in a Craft gives +2 on the goods of that trade.",
  autohypnosis:
    "This is one of the psionic skills of 3.5, and the 3.0 sources at hand have no psionics to compare it with. The nearest thing in them is Heal, which can also steady the dying, counter a poison and mend a caltrop wound.",
  balance:
    "3.5 adds 2 to the DC for a slope, and 2 or 5 each for slippery or cluttered footing, where 3.0 adds 5 for a slope and 5 if it is slippery. An uneven floor is still DC 10, but in 3.5 only a run or a charge calls for the check. Attackers no longer gain +2 against you, though with fewer than 5 ranks you are flat-footed. The DCs for a narrow surface are the same.",
  bluff:
    "3.5 makes a feint harder, as the foe adds its base attack bonus to its Sense Motive check, and a feint helps only a melee attack. Bluff also takes over secret messages from Innuendo, at DC 15 or 20. The 3.0 entry is known only in part: its modifiers for an unlikely story, and its rules for diversions and retries, are not at hand.",
  climb:
    "The DCs are the same, and 3.5 adds one for pulling yourself up from a hang, at DC 15. In both editions a move action climbs a quarter of your speed, and missing by 5 or more is a fall. The rest of the 3.0 entry is not at hand, so climbing faster, pitons and catching a fall cannot be compared.",
  concentration:
    "3.5 extends the check from spells to spell-like abilities and to any skill use that draws attacks of opportunity, so those too can be done defensively from DC 15. Combat Casting gives its +4 in a grapple as well as on the defensive. An entangled caster adds the spell's level to DC 15, where 3.0 adds nothing, and the other DCs are the same. The 3.0 rules on what a failure costs, and on psionics, are not at hand.",
  craft:
    "3.5 brings in Alchemy as one more trade, Craft (alchemy), whose items only a spellcaster can make. Wages, tools and the cost of materials, a third of the price, are the same. The 3.0 rules for DCs, progress, masterwork items and repairs are not at hand, so they cannot be compared.",
  "decipher-script":
    "3.5 lets any class learn this skill, which 3.0 keeps for bards and rogues. A page is DC 20 to 30 or more in 3.5, and takes 1 minute. The rest of the 3.0 entry is not at hand, so it cannot be compared.",
  diplomacy:
    "3.5 sets a time of at least 1 minute to change an attitude, or a full round at −10, where the 3.0 entry gives none. It adds +2 for a half-elf and +2 for 5 ranks in Knowledge (nobility and royalty), beside the bonuses from Bluff and Sense Motive. The 3.0 table of attitudes is not at hand, so the DCs cannot be compared.",
  "disable-device":
    "The DCs of 10 to 25, the times and the cost of missing by 5 or more are the same. In 3.5 a rogue can disarm a magic trap at DC 25 plus its spell level, and can bypass any trap by beating its DC by 10. What 3.0 says of rogues is not at hand, so those two rules cannot be compared.",
  disguise:
    "3.5 drops the −2 for posing as a particular class, and its entry has no limit of a tenth on a change of height or weight. The other modifiers and the 1d3×10 minutes of work are the same. The 3.0 rules on retries, and on how often an observer checks, are not at hand.",
  "escape-artist":
    "The DCs and times are the same in both editions. In 3.5 the check can also turn a pin into an ordinary grapple. The end of the 3.0 entry is not at hand, and the rest says nothing of pins.",
  forgery:
    "The times, and the modifiers of both the forger and the reader, are the same. In 3.5 you must be able to read and write the language, and each reader gets one check against a document. The end of the 3.0 entry is not at hand, so those two rules cannot be compared.",
  "gather-information":
    "The 3.0 entry is not at hand: all that is known is that it too uses Charisma and needs no training. In 3.5 a check takes 1d4+1 hours, and is DC 10 for general news and usually DC 15 to 25 for something specific.",
  "handle-animal":
    "3.5 raises the DC to push an animal from 15 to 25. It teaches single tricks in a week each, or a set of them in two to six weeks, where 3.0 takes two months for one purpose, at DC 15 or 20 in both. It also drops the check of 20 plus Hit Dice to train a wild animal, and limits any animal to three or six tricks by its Intelligence. The end of the 3.0 entry, with any use for the untrained, is not at hand.",
  heal: "Under long-term care, a day of complete rest in 3.5 restores 4 hit points a level and 4 ability points, where 3.0 gives 3 and 2. First aid and care are still DC 15, and 5 ranks in Profession (herbalist) no longer give +2. The 3.0 rules on retries, and on what treating a disease achieves, are not at hand.",
  hide: "Both editions give −5 above half speed and −20 at a run, and have the same modifiers for size. That much of 3.0 is known at second hand, and its entry is not at hand. So the 3.5 rules for cover, diversions, sniping and invisibility cannot be compared.",
  innuendo:
    "3.5 drops this skill: you send a secret message with Bluff, at DC 15 or 20, where 3.0 starts at DC 10. Neither that nor listening in takes training, and the one whom the message is for makes no check. An eavesdropper uses Sense Motive, and must beat the sender by 5 to understand it, where in 3.0 matching the sender is enough. The 3.0 rules are known only at second hand.",
  intimidate:
    "The 3.0 entry is not at hand: all that is known is that it too uses Charisma, needs no training and gains +2 from 5 ranks in Bluff. In 3.5 the target resists with a roll that adds its level and Wisdom bonus, and you can leave a foe in melee shaken for 1 round.",
  "intuit-direction":
    "3.5 drops this skill. Anyone with 5 ranks in Survival knows where north is without a check, where 3.0 takes a minute and a DC 15 check. The +2 to avoid getting lost comes from 5 ranks in Knowledge (geography) instead.",
  jump: "3.5 sets the DC of a running jump at 1 for every 1 ft of length or 4 for every 1 ft of height, and doubles it from a standstill, so a result of 15 clears a gap of 15 ft where 3.0 gives 10 ft. Speed changes the check, by −6 for every 10 ft under 30 ft and +4 for every 10 ft over, where 3.0 scales the distance. Your height no longer caps a jump, heavy armor no longer forbids a run-up, and the Run feat gives +4 in place of a quarter more distance. With less than 20 ft to run, 3.0 forbids a running jump and 3.5 counts it as a standing one. With no ranks, you land prone in 3.5 unless you beat the DC by 5.",
  knowledge:
    "3.5 adds identifying a monster, at a DC of 10 plus its Hit Dice, with one more useful fact for every 5 points to spare. It puts the common knowledge of the untrained at DC 10 or less, where 3.0 gives no figure, and the DCs for questions are the same. In 3.5, having 5 ranks in a field gives +2 on some related check, as arcana does on Spellcraft. The 3.0 list of fields is not at hand, beyond arcana, nature and religion.",
  listen:
    "In 3.5, listening again for something that you missed is a move action, where 3.0 takes a full round. It adds 5 to the DC if you are distracted, lets a sleeper check at −10, and lets you follow what is said by beating the DC by 10. It also lists a battle at DC −10 and whispers at DC 15. Distance, doors and walls count the same.",
  "move-silently":
    "3.5 adds a penalty for the ground: −2 where it is noisy, such as scree or undergrowth, and −5 where it is very noisy, such as deep snow. The −5 above half speed and the −20 for a run or a charge are the same.",
  "open-lock":
    "The DCs of 20 to 40, the full round for each try and the modifiers for tools are the same in both editions. In 3.5 the Nimble Fingers feat gives +2.",
  perform:
    "3.5 splits Perform into nine skills, such as Dance, Oratory and Sing, and you buy ranks in each separately. In 3.0 it is one skill, and each rank brings one more form of performance. The DCs and the pay are the same. The 3.0 rules for bardic music are not at hand.",
  "pick-pocket": SLEIGHT_OF_HAND,
  profession:
    "The rule is the same in both editions: a week's work pays half your result in gp, and the untrained earn about 1 sp a day. In 3.5, having 5 ranks as a herbalist no longer gives +2 on Heal.",
  psicraft:
    "This is one of the psionic skills of 3.5, and the 3.0 sources at hand have no psionics to compare it with. The nearest thing in them is Spellcraft, which identifies a spell on the same DCs: 15 plus its level as it is cast, and 20 plus its level once it is in effect.",
  "read-lips":
    "3.5 drops this skill and makes reading lips a use of Spot, so anyone can try, with Wisdom. In 3.0 it is a rogue's skill, which uses Intelligence and needs training. The DC of 15, the range of 30 ft and the minute of watching are the same.",
  ride: "In 3.5 your ranks count on any mount, with −5 only on a creature that is ill suited to riding. In 3.0 you choose one kind of mount, and lose 2 ranks on a different kind or 5 on a very different one. 3.5 adds spurring a mount, at DC 15 for 10 ft more speed, and allows a fast mount or dismount only if the mount is at most one size above you. The other DCs are the same, and how far a mount leaps differs as Jump does.",
  scry: "3.5 drops this skill, and no other takes its place. Its scrying spell calls for no check: it works unless the subject makes a Will save, which runs from +10 if you know nothing of them to −5 if you know them well. The 3.0 spells, which give the DCs for Scry, are not at hand.",
  search:
    "The DCs for secret doors and traps are the same, and so is the need for a rogue to find a trap above DC 20. In 3.5 Search finds a footprint but never follows a trail, where 3.0 lets you follow tracks of DC 10 or less. 3.5 adds frisking someone, at +4 against their Sleight of Hand check. It also gives +2 to find secret doors and compartments for 5 ranks in Knowledge (architecture and engineering).",
  "sense-motive":
    "3.5 lowers the DC to sense an enchantment from 25 to 15 if the person is dominated. It also takes over from Innuendo the catching of secret messages: beat the sender's Bluff check to notice one, and beat it by 5 to understand it. A hunch is DC 20 in both editions.",
  "sleight-of-hand": SLEIGHT_OF_HAND,
  "speak-language":
    "Both editions list the same 20 languages and their alphabets, and neither calls for a check. In 3.5 each rank is one more language, which you can also read and write unless you are an illiterate barbarian. The 3.0 rules for ranks, starting languages and literacy are not at hand.",
  spellcraft:
    "3.5 adds identifying a potion, at DC 25 in 1 minute, which in 3.0 is an hour's work with Alchemy. It also adds naming a spell after you roll a save against it, at DC 25 plus its level, and the other DCs are the same. Its entry gives a specialist wizard +2 in the chosen school and −5 in a prohibited one, and gives +2 for 5 ranks in Knowledge (arcana). It states times that 3.0 leaves open, such as a full round to decipher a spell and 8 hours to learn one.",
  spot: "In 3.5, looking again for something that you missed is a move action, where 3.0 takes a full round. Spot also takes over reading lips, at DC 15, which in 3.0 is a rogue's skill of its own. The −1 for every 10 ft and the −5 for being distracted are the same. 3.5 limits how far you can spot in each terrain, and the 3.0 rules for that are not at hand.",
  survival: SURVIVAL,
  swim: "3.5 doubles your check penalty for armor and load, where 3.0 gives −1 for every 5 lb of gear instead. Missing by 5 or more puts you under to hold your breath, where in 3.0 you start to drown, and the −1 for each round underwater is gone. The DCs are the same, but 3.5 forbids taking 10 in stormy water.",
  tumble:
    "3.5 calls for a check for each foe, with 2 more on the DC for each one before, where in 3.0 one check covers the whole move. You tumble at half speed, or at full speed for −10, in place of a flat 20 ft. Failing to go through a foe stops you short, where in 3.0 you get through and are only open to attack. The DCs still start at 15 and 25, and in 3.5 bad footing adds 2 or 5.",
  "use-magic-device":
    "3.5 sets a scroll's DC at 20 plus its caster level. In 3.0 it is DC 20, and you count as a caster of a level 20 below your result, with a caster level check if that is too low. Any class can learn the skill in 3.5, where 3.0 keeps it for bards and rogues. A wand is DC 20 in both, the other DCs are the same, and 3.5 forbids aid.",
  "use-psionic-device":
    "This is one of the psionic skills of 3.5, and the 3.0 sources at hand have no psionics to compare it with. The nearest thing in them is Use Magic Device, which has the same DCs for activating an item blindly and for emulating a class feature, a race or an alignment.",
  "use-rope":
    "3.5 adds throwing a grappling hook, at DC 10 plus 2 for every 10 ft, up to DC 20. It states times that 3.0 leaves open: a full round to tie a knot, and 1 minute to bind someone. The other DCs and the binder's +10 are the same.",
  "wilderness-lore": SURVIVAL,
};
