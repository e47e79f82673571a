import { browserSuite } from "../support/browser.js";
import { assertSiteWorks, build, project } from "../support/recipes.js";

const { pageTest } = browserSuite();

pageTest("the Sphinx recipe works", async (page, t) => {
  const folder = project(t, "Sphinx", "_static/player", {
    "index.rst": "Course\n======\n\n.. toctree::\n\n   week-3/queens\n",
  });
  build(folder, "sphinx-build", "--fail-on-warning", ".", "_build");
  await assertSiteWorks(page, t, folder, "_build");
});
