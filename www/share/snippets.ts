import { addressOf } from "../model/address.ts";
import { markupAttributes } from "./svg.ts";

/** Only a classic script knows its own address, and only while it first runs. */
const script = typeof document === "undefined" ? undefined : document.currentScript;
const SCRIPT_URL =
  script && "src" in script && /backtrack-player\.js(\?|$)/.test(script.src) ? script.src : undefined;

/** Spares the frame a scrollbar. A host that strips it is left with the fixed height. */
const FOLLOW_HEIGHT =
  "let f=this;window.addEventListener('message',function(e){if(e.source==f.contentWindow)f.height=e.data.height||f.height})";

/**
 * The ways to pass a view on, by name. The site is taken to be beside the script unless `site`
 * says where it is; with neither, there is nothing to link to.
 */
export function snippets(attributes: Record<string, string>, site: string | null): Record<string, string> {
  const base = site ?? (SCRIPT_URL && new URL("index.html", SCRIPT_URL).href);
  const link = base && `${base}${addressOf(attributes)}`;
  const frame = {
    src: link,
    title: "Backtrack Player",
    width: "100%",
    height: 860,
    style: "border:0",
    allow: "fullscreen; clipboard-write",
    onload: FOLLOW_HEIGHT,
  };
  const source = markupAttributes({ src: SCRIPT_URL ?? "backtrack-player.js" });
  return {
    ...(link ? { Link: link, "Embed as an iframe": `<iframe${markupAttributes(frame)}></iframe>` } : {}),
    "Embed as an element": `<script${source}></script><backtrack-player${markupAttributes(attributes)}></backtrack-player>`,
  };
}
