import { readFileSync } from "node:fs";
import { Application, TSConfigReader } from "typedoc";

const { exports } = JSON.parse(readFileSync("../core/package.json", "utf8"));
const entries = Object.keys(exports).filter((key) => /^\.(\/[\w-]+)?$/.test(key) && key !== "./internal");
const declarations = entries.map((key) => `../core/${exports[key].slice(2).replace(/\.js$/, ".d.ts")}`);

function describe(reflection) {
  const signature = reflection.signatures?.[0];
  const parameters = signature?.parameters?.map(
    ({ name, flags, type }) => `${name}${flags.isOptional ? "?" : ""}: ${type}`,
  );
  return {
    name: reflection.name,
    comment: (signature?.comment ?? reflection.comment)?.summary.map(({ text }) => text).join(""),
    type: signature ? `(${parameters?.join(", ") ?? ""}) => ${signature.type}` : reflection.type?.toString(),
    members: reflection.children?.filter(({ flags }) => !flags.isExternal).map(describe) ?? [],
  };
}

export default async function () {
  const typedoc = await Application.bootstrap(
    {
      entryPoints: declarations,
      tsconfig: "tsconfig.typedoc.json",
      skipErrorChecking: true,
      disableSources: true,
      excludeInternal: true,
      sortEntryPoints: false,
      readme: "none",
      logLevel: "Error",
    },
    [new TSConfigReader()],
  );
  const { children } = await typedoc.convert();
  const api = children.map((module, index) => ({
    name: `@skillwright/core${entries[index].slice(1)}`,
    exports: module.children.map(describe),
  }));
  return { api };
}
