// Words for the rolls that are no skill's, as sources of regular expressions.

export const ABILITY = "str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?";

export const SAVE = "fort(?:itude)?|ref(?:lex)?|will|saves?|saving";
