import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sirv from "sirv";
import { serve } from "../../scripts/serve.ts";

/** A folder outside the checkout that lasts as long as the test. */
export function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "backtrack-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Serves a folder on an origin of its own for as long as the test. */
export async function serveFolder(t, folder) {
  const { server, origin } = await serve(sirv(folder, { dev: true }));
  t.after(() => server.close());
  return origin;
}
