const MOST_RESULTS = 8;

const element = (tag, ...children) => {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
};

async function find(query, site) {
  const pagefind = await import(new URL("pagefind/pagefind.js", site).href);
  await pagefind.options({ baseUrl: site.pathname });
  const { results } = await pagefind.search(query.replace(/\b(an?|the|my)\s+/gi, ""));
  const pages = await Promise.all(results.slice(0, MOST_RESULTS).map((result) => result.data()));
  if (pages.length === 0) return element("p", "Nothing matches. Try a skill's name, or a verb such as “climb”.");
  return element(
    "ul",
    ...pages.map(({ url, meta }) => element("li", Object.assign(element("a", meta.title), { href: url }))),
  );
}

export async function showResults(input, place, site) {
  const query = input.value;
  const results =
    query.trim() && (await find(query, site).catch(() => element("p", "Search did not load. Reload to try again.")));
  if (input.value === query) place.replaceChildren(results);
}
