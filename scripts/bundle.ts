/** Writes dist/ from www/. */

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { generateDtsBundle } from "dts-bundle-generator";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { minify } from "terser";

/** Styles go into the shadow root from a string, so each import of one is its minified text. */
const stylesAsText: Plugin = {
  name: "styles-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const target = ["chrome111", "firefox115", "safari16.4"];
      const { outputFiles } = await build({
        entryPoints: [path],
        bundle: true,
        minify: true,
        write: false,
        target,
      });
      return { contents: outputFiles[0]?.text.trim(), loader: "text" };
    });
  },
};

const COMMON: BuildOptions = {
  bundle: true,
  minify: true,
  target: "es2022",
  plugins: [stylesAsText],
  // Unused parts can be dropped only from a library's ES module.
  mainFields: ["module", "main"],
};

const read = (file: string): string => readFileSync(`dist/${file}`, "utf8");

function inOneFile(page: string): string {
  // Its one link is to a file that would not be there.
  return page
    .replace(/<footer>.*<\/footer>/s, "")
    .replace(/<link rel="stylesheet" href="(.+?)">/g, (_, file) => `<style>${read(file)}</style>`)
    .replace(/<script src="(.+?)"><\/script>/g, (_, file) => `<script>${read(file)}</script>`);
}

/** The public types alone, in one file. */
function declarations(): string {
  const output = { inlineDeclareGlobals: true, exportReferencedTypes: false, noBanner: true };
  return generateDtsBundle([{ filePath: "www/index.ts", output }], {
    preferredConfigPath: "tsconfig.json",
  }).join("");
}

export async function bundle(): Promise<void> {
  rmSync("dist", { recursive: true, force: true });
  mkdirSync("dist");
  await build({ ...COMMON, entryPoints: ["www/index.ts"], outfile: "dist/index.js", format: "esm" });
  await build({
    ...COMMON,
    entryPoints: ["www/script.ts"],
    outfile: "dist/backtrack-player.js",
    format: "iife",
  });
  // A second minifier takes off another 2 KB of the script that pages load.
  const { code = "" } = await minify(read("backtrack-player.js"), {
    ecma: 2020,
    compress: { passes: 2 },
    // A classic script is decoded as its host page is, which need not be UTF-8.
    format: { ascii_only: true },
  });
  writeFileSync("dist/backtrack-player.js", code);
  await build({ ...COMMON, entryPoints: ["www/site/site.ts"], outfile: "dist/site.js", format: "iife" });
  await build({ ...COMMON, entryPoints: ["www/site/lesson.ts"], outfile: "dist/lesson.js", format: "iife" });
  for (const file of ["index.html", "lesson.html", "site.css"])
    copyFileSync(`www/site/${file}`, `dist/${file}`);
  writeFileSync("dist/offline.html", inOneFile(read("index.html")));
  writeFileSync("dist/index.d.ts", declarations());
}
