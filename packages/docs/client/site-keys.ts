import { inLocalStorage, type Place } from "@skillwright/widgets/internal/setting";

/** The site's own keys begin so. The widgets' begin with "skill-". */
export const SITE_KEY_PREFIX = "skillwright-site-";

export const sitePlace = (name: string): Place => inLocalStorage(() => SITE_KEY_PREFIX + name);

/** A text that only this tab's pages see. Where storage is forbidden, it holds nothing. */
export const tabPlace = (name: string): Pick<Place, "read" | "write"> => ({
  read() {
    try {
      return sessionStorage.getItem(SITE_KEY_PREFIX + name);
    } catch {
      return null;
    }
  },
  write(text) {
    try {
      if (text === null) sessionStorage.removeItem(SITE_KEY_PREFIX + name);
      else sessionStorage.setItem(SITE_KEY_PREFIX + name, text);
      return true;
    } catch {
      return false;
    }
  },
});
