// What Hide and Move Silently share with the skills that oppose them.

export const FULL_SPEED_READING = {
  when: ({ inputs }: { readonly inputs: { readonly pace: string } }) => inputs.pace === "full",
  reason: "Exactly full speed is read as −5, like anything over half.",
};

export const INVISIBILITY_BONUSES = {
  none: "Visible",
  moving: ["Invisible and moving", 20],
  still: ["Invisible and still", 40],
} as const;
