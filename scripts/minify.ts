/** Makes a classic script, which esbuild has minified, smaller once it is gzipped. */
import { minify } from "terser";

/** A second minifier takes off another 2 KB of the script that pages load. */
export async function minifyAgain(script: string): Promise<string> {
  const { code = "" } = await minify(script, {
    ecma: 2020,
    // What is turned off here would make the gzipped script bigger.
    compress: { passes: 3, sequences: false, join_vars: false, lhs_constants: false, inline: 1 },
    // A classic script is decoded as its host page is, which need not be UTF-8.
    format: { ascii_only: true },
  });
  return code;
}

/** Moves long base64 to the front. Amid the code it costs 1 KB more, as gzip loses sight of what went before. */
export function base64First(script: string): string {
  const texts: string[] = [];
  const rest = script.replace(/"[\w+/=]{2000,}"/g, (text) => ` $base64[${texts.push(text) - 1}]`);
  return `"use strict";{const $base64=[${texts}];${rest}}`;
}
