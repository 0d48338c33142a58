import { inLocalStorage, type Place } from "@skillwright/widgets/internal/setting";

/** The site's own keys begin so. The widgets' begin with "skill-". */
export const SITE_KEY_PREFIX = "skillwright-site-";

export const sitePlace = (name: string): Place => inLocalStorage(() => SITE_KEY_PREFIX + name);
