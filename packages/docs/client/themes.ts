/** The custom properties that each theme sets. With none, a widget takes its page's colours. */
export const THEMES = {
  parchment: "--skill-background: #faf5e9; --skill-color: #29221b; --skill-font: Georgia, serif",
  light: "--skill-background: #fff; --skill-color: #1a1a1a; --skill-font: system-ui, sans-serif",
  dark: "--skill-background: #1c1916; --skill-color: #ece3d2; --skill-font: system-ui, sans-serif",
};
