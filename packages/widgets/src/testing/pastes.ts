/** Four characters of 3rd level, as their players would paste them. */
export const PASTES = [
  `Wren Underbough: Female halfling Rog 3; CR 3; Small humanoid; HD 3d6+3; hp 16; Init +4; Spd 20 ft.; AC 18; Base Atk +2; Grp -3; SV Fort +3, Ref +8, Will +2; Str 8, Dex 19, Con 12, Int 14, Wis 10, Cha 13.
Skills: Balance +8, Bluff +5, Climb +4, Disable Device +8, Escape Artist +7, Hide +14, Jump -3, Listen +7, Move Silently +12, Open Lock +10, Search +8, Sleight of Hand +8, Spot +5, Tumble +10, Use Magic Device +5.
Feats: Dodge, Weapon Finesse.
Possessions: masterwork studded leather, cloak of elvenkind.`,
  `Tor Ironhand: Male dwarf Ftr 3; CR 3; Medium humanoid; HD 3d10+9; hp 30; Init +1; Spd 20 ft.; AC 19; Base Atk +3; Grp +6; SV Fort +6, Ref +2, Will +2; Str 16, Dex 12, Con 17, Int 10, Wis 12, Cha 6.
Skills: Appraise +2, Climb +1, Craft (weaponsmithing) +5, Intimidate +2, Jump -7, Listen +1, Ride +3, Spot +1, Swim -9.
Feats: Cleave, Power Attack, Weapon Focus (dwarven waraxe), Endurance.
Possessions: breastplate, heavy steel shield.`,
  `Mirabel Ashgrove: Female elf Wiz 3; CR 3; Medium humanoid; HD 3d4; hp 9; Init +3; Spd 30 ft.; AC 13; Base Atk +1; Grp +0; SV Fort +1, Ref +4, Will +4; Str 8, Dex 16, Con 10, Int 17, Wis 12, Cha 10.
Skills: Concentration +6, Decipher Script +7, Knowledge (arcana) +9, Knowledge (history) +7, Knowledge (the planes) +6, Listen +5, Search +5, Spellcraft +11, Spot +5.
Feats: Alertness, Combat Casting, Scribe Scroll, Spell Focus (evocation).`,
  `Brother Aldous: Male human Clr 2/Rgr 1; CR 3; Medium humanoid; HD 3d8+6; hp 23; Init +0; Spd 20 ft.; AC 17; Base Atk +2; Grp +3; SV Fort +7, Ref +2, Will +6; Str 13, Dex 10, Con 14, Int 10, Wis 16, Cha 13.
Skills: Concentration +7, Diplomacy +4, Handle Animal +2, Heal +8, Knowledge (religion) +3, Listen +4, Sense Motive +3, Spot +4, Survival +6.
Feats: Extra Turning, Self-Sufficient, Toughness, Track.
Possessions: scale mail, heavy wooden shield.`,
];
