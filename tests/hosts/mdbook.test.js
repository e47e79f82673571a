import { browserSuite } from "../support/browser.js";
import { assertSiteWorks, build, project } from "../support/recipes.js";

const { pageTest } = browserSuite();

pageTest("the mdBook recipe works", async (page, t) => {
  const folder = project(t, "mdBook", "src/player", {
    "src/SUMMARY.md": "- [Course](index.md)\n- [Queens](week-3/queens.md)\n- [Next](next.md)\n",
  });
  build(folder, "mdbook", "build");
  await assertSiteWorks(page, t, folder, "book");
});
