// The types of a tag in React's JSX. `generated/react.ts` gives them to every tag.
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { SkillEventDetail } from "../views/check/view.ts";

/** Text reads as an attribute would. A choice keeps its list, so that a misspelt one is caught. */
type OrText<Value> = NonNullable<Value> extends string ? Value : Value | string;

type Listener = (event: CustomEvent<SkillEventDetail>) => void;

/** `Names` maps each name that JSX may use, an attribute's or a property's, to the property. */
export type JsxProps<Widget extends HTMLElement, Names extends Record<string, keyof Widget>> = {
  [Name in keyof Names]?: OrText<Widget[Names[Name]]>;
} & Omit<DetailedHTMLProps<HTMLAttributes<Widget>, Widget>, keyof Names> & {
    "onskill-change"?: Listener;
    "onskill-roll"?: Listener;
  };
