/** Follows the recipes of docs/hosts.md in the real hosts. They are too big for `npm test` to install. */
import { activate, fromCondaForge } from "../conda.ts";
import { chosen } from "../shell.ts";
import { testFiles } from "../test/files.ts";

const HOSTS = {
  jupyter: { name: "jupyterlab", version: process.env.JUPYTERLAB ?? "4.6.4", program: "jupyter-lab" },
  quarto: { name: "quarto", version: "1.9.38", program: "quarto" },
  mdbook: { name: "mdbook", version: "0.5.2", program: "mdbook" },
  sphinx: { name: "sphinx", version: "9.1.0", program: "sphinx-build" },
};

const hosts = chosen(HOSTS);
await import("./build.ts");
for (const { name, version, program } of hosts) {
  if (!fromCondaForge(`${name}-${version}`, program, [`${name}=${version}`]))
    throw new Error(`${name} ${version} could not be installed. That needs micromamba, mamba or conda.`);
  activate(`${name}-${version}`);
  testFiles([`tests/hosts/${name}.test.js`], []);
}
