// The rules that every skill shares. The Skills page prints each under its id, and the search opens it there.

export interface GeneralRule {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  /** A page with the rest of it, by its path from the site's root. */
  readonly more?: { readonly path: string; readonly text: string };
  /** What players call it, in a search's words: lower case, with single spaces between them. */
  readonly called: RegExp;
}

export const GENERAL_RULES: readonly GeneralRule[] = [
  {
    id: "the-check",
    name: "The check",
    text: "Roll a twenty-sided die, and add the skill's bonus: your whole ranks, the key ability's modifier, and whatever else helps or hinders. You succeed if the total reaches the DC. A natural 1 or 20 decides nothing by itself.",
    called:
      /\b(nat(ural)? (1|20|one|twenty)s?|crit\w*( \w+)?|fumbles?|difficulty class|^(what is|whats) a (dc|(skill )?check)$|(skill )?checks? works?$|^skill checks?$|^dcs?$)\b/,
  },
  {
    id: "ranks",
    name: "Ranks",
    text: "A skill point buys one rank in a class skill, up to your level + 3. In any other skill it buys half a rank, up to half that limit. The Skill Focus feat adds 2 in 3.0, and 3 in 3.5.",
    called:
      /\b((max\w* |half )ranks?|(?<!(\d|no|zero|without|any) )ranks?( limit| cap)?|skill (points?|focus)|(cross ?)?class skills?|cross ?class)\b/,
  },
  {
    id: "training",
    name: "Training",
    text: "A skill marked “trained only” needs one full rank, unless a task says otherwise. Anyone can try the others untrained.",
    called:
      /\b(untrained|trained only|(not|be) trained|(no|0|zero|without( any)?) (ranks?|training)|^trained$|^training$)\b/,
  },
  {
    id: "synergy",
    name: "Synergy",
    text: "With 5 or more ranks in one skill, you gain +2 on checks with a related one, always or in a stated situation. Bonuses from different skills stack.",
    more: { path: "synergies/", text: "See every synergy" },
    called: /\bsynerg\w*( bonus(es)?)?/,
  },
  {
    id: "armor-check-penalty",
    name: "Armor check penalty",
    text: "A skill marked “armor check penalty” takes the penalty of your armor and shield, or that of your load if it is worse.",
    called:
      /\b(acp|(armou?r|shield|load|check)( check)? penalt(y|ies)|armou?r (check|affects?|hurts?)|penalty for( \w+)? armou?r|encumb\w+|^armou?r$)\b/,
  },
  {
    id: "opposed-checks",
    name: "Opposed checks",
    text: "Both sides roll, and the higher total wins. Unless the task says otherwise, a tie goes to the higher bonus, and if those are equal too, both roll again. In the Known Lands a player who faces an NPC rolls alone, and must reach 10 + the NPC's bonus.",
    called: /\b((opposed|contested)(?! by)|contests?|(a|wins|on) ties?|^ties$|tie ?break\w*)\b/,
  },
  {
    id: "taking-10",
    name: "Taking 10",
    text: "When nothing threatens or distracts you, as combat does, you may count the die as 10.",
    called: /\b(take|takes|taking|took|t) ?(a )?(10|ten)\b(?! ?(damage|points|ft|feet|hp))/,
  },
  {
    id: "taking-20",
    name: "Taking 20",
    text: "When nothing threatens or distracts you, as combat does, failure costs nothing and you can try again, you may count the die as 20. It takes twenty times as long.",
    called: /\b(take|takes|taking|took|t) ?(a )?(20|twenty)\b(?! ?(damage|points|ft|feet|hp))/,
  },
  {
    id: "trying-again",
    name: "Trying again",
    text: "You can usually try again after a failure, as often as you like. Each task says where you cannot, and what a failure costs.",
    called: /\b((try|trying|roll) again|re ?(try|tries|trying|roll)|second (try|attempt))\b/,
  },
  {
    id: "aid-another",
    name: "Aid another",
    text: "A helper who could attempt the task alone makes a DC 10 check with the same skill. Success adds 2 to your check. Aid is always rolled.",
    called:
      /\b((?<!first )(aid|aiding|assist\w*|help|helping)( (an|a|my|each|the))?( (another|other|ally|friend|someone|teammate))?|work\w* together|teamwork)\b/,
  },
  {
    id: "circumstances",
    name: "Circumstances",
    text: "The DM may give +2 where things are in your favor and −2 where they are against you, or move the DC by 2 where the task itself is easier or harder.",
    called: /\b(circumstances?( (bonus|penalty|modifier)\w*)?|(un)?favou?rable( conditions)?)\b/,
  },
];
