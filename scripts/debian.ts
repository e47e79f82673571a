/** Gets Debian packages: into the tool cache for anybody, and into the system for CI alone. */
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { TOOL_CACHE } from "./cache.ts";
import { attempt, IS_CI, output, which } from "./shell.ts";

/**
 * Unpacks packages into the cache's folder `name`, with those of their dependencies that the system
 * lacks. Apt only downloads, into a folder of ours, so this needs no privilege. Gives the folder.
 */
export function unpack(name: string, packages: string[]): string | undefined {
  const folder = join(TOOL_CACHE, name);
  if (existsSync(folder)) return folder;
  if (!which("apt-get")) return undefined;
  mkdirSync(TOOL_CACHE, { recursive: true });
  const work = mkdtempSync(`${folder}-`);
  const [lists, archives, files] = [join(work, "lists"), join(work, "archives"), join(work, "files")];
  for (const path of [lists, archives]) mkdirSync(join(path, "partial"), { recursive: true });
  const settings = join(work, "apt.conf");
  // The hooks that follow an update would write to the system.
  writeFileSync(
    settings,
    `Dir::State::Lists "${lists}"; Dir::Cache "${work}"; Debug::NoLocking "true"; APT::Sandbox::User "";
#clear APT::Update;\n`,
  );
  const apt = (...args: string[]): boolean =>
    attempt("apt-get", ["-qq", "-c", settings, ...args], { seconds: 900 });
  try {
    // One unreachable source fails the update, though the packages may be in another.
    apt("update");
    if (!apt("install", "--download-only", "--reinstall", "--no-install-recommends", ...packages)) return;
    const downloads = readdirSync(archives).filter((file) => file.endsWith(".deb"));
    const extract = (file: string): string =>
      output("dpkg-deb", ["--vextract", join(archives, file), files], 600);
    if (!downloads.every(extract)) return;
    renameSync(files, folder);
    return folder;
  } finally {
    rmSync(work, { recursive: true });
  }
}

/** Writes bin/<program> in an unpacked folder, which runs it with the libraries and fonts that are there. */
export function writeLauncher(folder: string, program: string): void {
  if (!existsSync(join(folder, program))) return;
  mkdirSync(join(folder, "bin"), { recursive: true });
  writeFileSync(
    join(folder, "fonts.conf"),
    `<fontconfig>
  <include ignore_missing="yes">/etc/fonts/fonts.conf</include>
  <include ignore_missing="yes" prefix="relative">usr/share/fontconfig/conf.avail/60-latin.conf</include>
  <dir prefix="relative">usr/share/fonts</dir>
  <cachedir prefix="xdg">fontconfig</cachedir>
</fontconfig>\n`,
  );
  const launcher = `#!/bin/sh
root=$(dirname "$0")/..
for libraries in "$root"/lib/*-linux-* "$root"/usr/lib/*-linux-* "$root"/usr/lib/*-linux-*/pulseaudio; do
  export LD_LIBRARY_PATH="$libraries\${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
done
export FONTCONFIG_FILE="$root/fonts.conf"
exec "$root/${program}" "$@"
`;
  writeFileSync(join(folder, "bin", basename(program)), launcher, { mode: 0o755 });
}

/** Outside CI this does nothing: a person's system is not ours to change. */
export function installInCi(packages: string[]): void {
  if (!IS_CI || packages.length === 0 || !which("apt-get")) return;
  const apt = (...args: string[]): boolean => {
    const command = ["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", ...args];
    return process.getuid?.() === 0
      ? attempt("env", command, { seconds: 900 })
      : attempt("sudo", ["-n", ...command], { seconds: 900 });
  };
  apt("update");
  apt("install", "-y", ...packages);
}
