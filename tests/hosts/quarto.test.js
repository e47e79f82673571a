import { browserSuite } from "../support/browser.js";
import { assertSiteWorks, build, project } from "../support/recipes.js";

const { pageTest } = browserSuite();

pageTest("the Quarto recipe works", async (page, t) => {
  const folder = project(t, "Quarto", "player", { "index.qmd": "# Course\n" });
  build(folder, "quarto", "render");
  await assertSiteWorks(page, t, folder, "_site");
});
