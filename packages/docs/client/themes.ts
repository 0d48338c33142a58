/** The style that each theme gives a widget. With none, a widget takes its page's colours. */
export const THEMES = {
  parchment: "--skill-background: #faf5e9; --skill-color: #29221b; --skill-font: Georgia, serif; color-scheme: light",
  light: "--skill-background: #fff; --skill-color: #1a1a1a; --skill-font: system-ui, sans-serif; color-scheme: light",
  dark: "--skill-background: #1c1916; --skill-color: #ece3d2; --skill-font: system-ui, sans-serif; color-scheme: dark",
} as const;

export type Theme = keyof typeof THEMES;

export const isTheme = (name: string): name is Theme => Object.hasOwn(THEMES, name);
