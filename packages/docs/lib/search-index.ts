import { join } from "node:path";
import * as pagefind from "pagefind";
import { ABILITY_CHECKS, SKILLS } from "./skills.ts";

function orThrow(response) {
  if (response.errors.length > 0) throw new Error(`Pagefind: ${response.errors.join(" ")}`);
  return response;
}

/** Each task is a record of its own, with the words that a player might use for it. */
function taskRecords({ id, name, forms }) {
  const tasks = forms.flatMap(({ tasks = [] }) => tasks).filter((task) => task.id.startsWith(`${id}.`));
  return Object.values(Object.fromEntries(tasks.map((task) => [task.id, task]))).map((task) => ({
    url: `/skills/${id}/?task=${task.id}`,
    content: `${task.name}. ${name}. ${task.words}`,
    meta: { title: `${task.name} (${name})` },
    language: "en",
  }));
}

export async function writeSearchIndex(output, pages) {
  const { index } = orThrow(await pagefind.createIndex());
  for (const { url, content } of pages) {
    if (content.includes("data-pagefind-body")) orThrow(await index.addHTMLFile({ url, content }));
  }
  const records = [...SKILLS, ABILITY_CHECKS].flatMap(taskRecords);
  for (const record of records) orThrow(await index.addCustomRecord(record));
  orThrow(await index.writeFiles({ outputPath: join(output, "pagefind") }));
  await pagefind.close();
}
