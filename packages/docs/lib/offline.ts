// Makes the built Table page an app that can be installed, and that works offline.
import { createHash } from "node:crypto";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import { build, type Plugin } from "esbuild";
import sharp from "sharp";
import { generateSW } from "workbox-build";

const PAGE = "table/index.html";
const WORKBOX_LICENCE = new URL("../node_modules/workbox-build/LICENSE", import.meta.url);
const PAPER = "#faf5e9";
const MANIFEST_ICON_SIZES = [192, 512];
const APPLE_ICON_SIZE = 180;

const iconName = (size: number): string => `icon-${size}.png`;

/** A phone may crop an icon to a circle, so the die keeps clear of the edges. */
async function writeIcon(output: string, size: number): Promise<void> {
  const margin = Math.round(size * 0.12);
  await sharp(join(output, "assets/die.svg"))
    .resize(size - 2 * margin)
    .flatten({ background: PAPER })
    .extend({ top: margin, right: margin, bottom: margin, left: margin, background: PAPER })
    .toFile(join(output, "table", iconName(size)));
}

const MANIFEST = {
  name: "Skillwright Table",
  short_name: "Skillwright",
  description: "The DM's screen and the player's sheet, for the skill rules of third-edition tabletop fantasy.",
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: PAPER,
  theme_color: PAPER,
  icons: MANIFEST_ICON_SIZES.flatMap((size) =>
    ["any", "maskable"].map((purpose) => ({
      src: iconName(size),
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose,
    })),
  ),
};

/** What the site's scripts load on demand is the search and the builder, which this page does without offline. */
const staticImportsOnly: Plugin = {
  name: "static-imports-only",
  setup({ onResolve }) {
    onResolve({ filter: /./ }, ({ kind }) => (kind === "dynamic-import" ? { external: true } : undefined));
  },
};

/** The page, the files that its markup names, and the chunks that its scripts import. Paths start at the site's root. */
async function filesOfPage(output: string): Promise<string[]> {
  const tags = readFileSync(join(output, PAGE), "utf8").matchAll(
    /<(?:script|link|img)\b[^>]*? (?:src|href)="([^"]+)"/g,
  );
  const named = Array.from(tags, ([, address = ""]) => posix.join("table", address));
  const { metafile } = await build({
    absWorkingDir: resolve(output),
    entryPoints: named.filter((file) => /^assets\/.*\.js$/.test(file)),
    bundle: true,
    format: "esm",
    outdir: "unwritten",
    write: false,
    metafile: true,
    plugins: [staticImportsOnly],
  });
  const icons = MANIFEST_ICON_SIZES.map((size) => `table/${iconName(size)}`);
  return [...new Set([PAGE, ...named, ...Object.keys(metafile.inputs), ...icons])];
}

/** With these hashes a browser refuses a half-published site. Only code has one, since some hosts rewrite the rest. */
function integrityOf(output: string, file: string): string | undefined {
  if (!/\.(js|css)$/.test(file)) return undefined;
  const hash = createHash("sha256").update(readFileSync(join(output, file)));
  return `sha256-${hash.digest("base64")}`;
}

/** Runs last, since the worker holds a hash of every file that it saves. */
export async function writeOffline(output: string): Promise<void> {
  await Promise.all([...MANIFEST_ICON_SIZES, APPLE_ICON_SIZE].map((size) => writeIcon(output, size)));
  writeFileSync(join(output, "table/manifest.json"), JSON.stringify(MANIFEST, null, 2));
  const worker = join(output, "table/worker.js");
  const { warnings } = await generateSW({
    swDest: worker,
    globDirectory: output,
    globPatterns: await filesOfPage(output),
    manifestTransforms: [
      (files) => ({
        manifest: files
          // Any change to the worker, even of order, is a new version.
          .toSorted((a, b) => (a.url < b.url ? -1 : 1))
          .map((file) => ({ ...file, url: `../${file.url}`, integrity: integrityOf(output, file.url) })),
      }),
    ],
    ignoreURLParametersMatching: [/./],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    sourcemap: false,
    mode: "production",
    babelPresetEnvTargets: ["chrome >= 100"],
  });
  if (warnings.length > 0) throw new Error(`Workbox: ${warnings.join(" ")}`);
  appendFileSync(worker, `/*! This file includes Workbox.\n\n${readFileSync(WORKBOX_LICENCE, "utf8")}*/\n`);
}
