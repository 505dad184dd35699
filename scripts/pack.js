// Leaves a tarball for each package, and one for the command, in tarballs/ or the folder given last.
// Nothing is on a registry, so each carries the sibling packages that it needs.
import { execSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { packageAt, packages, root } from "./packages.js";

const isSibling = (name) => name.startsWith("@cotrade/");

function siblingsOf({ manifest }) {
  const direct = packages.filter((other) => other.manifest.name in (manifest.dependencies ?? {}));
  return [...new Set([...direct, ...direct.flatMap(siblingsOf)])];
}

function copyPackage({ folder, manifest }, to, changes) {
  for (const file of [...manifest.files, "README.md"]) cpSync(join(folder, file), join(to, file), { recursive: true });
  cpSync(join(root, "LICENSE"), join(to, "LICENSE"));
  const forUsers = {
    ...manifest,
    scripts: undefined,
    devDependencies: undefined,
    packageManager: undefined,
    ...changes,
  };
  writeFileSync(join(to, "package.json"), `${JSON.stringify(forUsers, null, 2)}\n`);
}

function pack(own, destination) {
  const staging = mkdtempSync(join(tmpdir(), "cotrade-pack-"));
  const siblings = siblingsOf(own);
  // npm installs nothing for a bundled package, so the siblings' libraries become this package's.
  const libraries = [own, ...siblings]
    .flatMap(({ manifest }) => Object.entries(manifest.dependencies ?? {}))
    .filter(([name]) => !isSibling(name));
  const bundled = siblings.map(({ manifest }) => [manifest.name, manifest.version]);
  copyPackage(own, staging, {
    dependencies: Object.fromEntries([...bundled, ...libraries]),
    bundleDependencies: bundled.map(([name]) => name),
  });
  for (const sibling of siblings)
    copyPackage(sibling, join(staging, "node_modules", sibling.manifest.name), { dependencies: undefined });
  const tarball = execSync("npm pack --silent", { cwd: staging, encoding: "utf8" }).trim();
  cpSync(join(staging, tarball), join(destination, tarball));
  rmSync(staging, { recursive: true });
  console.log(join(destination, tarball));
}

const destination = resolve(process.argv[3] ?? join(root, "tarballs"));
mkdirSync(destination, { recursive: true });
for (const own of [...packages.filter(({ manifest }) => !manifest.private), packageAt(root)]) pack(own, destination);
