// Builds the pages into dist/, which the Go binary embeds. The same sources
// give the same bytes anywhere, so `--check` can tell whether dist/ is fresh.
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = path.dirname(fileURLToPath(import.meta.url));
const dist = path.join(root, "dist");

function bundle() {
  return build({
    absWorkingDir: root,
    entryPoints: ["src/main.tsx"],
    outdir: "dist/assets",
    publicPath: "/assets",
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    assetNames: "[name]-[hash]",
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    jsx: "automatic",
    target: "es2022",
    loader: { ".woff2": "file", ".svg": "file", ".png": "file" },
    define: { "process.env.NODE_ENV": '"production"' },
    // File names hash the source paths, which must not depend on where node_modules really is.
    preserveSymlinks: true,
    metafile: true,
    write: false,
    logLevel: "warning",
  });
}

/** The output file and everything that it imports without waiting. */
function eagerFiles(outputs, file, found = new Set()) {
  found.add(file);
  for (const { path: address, kind } of outputs[file].imports) {
    const imported = `dist/assets/${path.posix.basename(address)}`;
    if (kind === "import-statement" && !found.has(imported)) {
      eagerFiles(outputs, imported, found);
    }
  }
  return found;
}

/** Every file of dist/, by its path there. */
async function buildFiles() {
  const { metafile, outputFiles } = await bundle();
  const { outputs } = metafile;
  const main = Object.keys(outputs).find((file) => outputs[file].entryPoint === "src/main.tsx");
  const address = (file) => file.replace(/^dist/, "");
  const stylesheet = address(outputs[main].cssBundle);

  const files = new Map();
  for (const { path: file, contents } of outputFiles) {
    const name = `assets/${path.basename(file)}`;
    // The main stylesheet already holds the styles of the lazy pages.
    if (!name.endsWith(".css") || `/${name}` === stylesheet) {
      files.set(name, Buffer.from(contents));
    }
  }

  const [script, ...preloads] = [...eagerFiles(outputs, main)].map(address);
  const tags = [
    // React Aria injects no <style>, which the content policy forbids, when it finds this id.
    `<link rel="stylesheet" href="${stylesheet}" id="react-aria-pressable-style">`,
    `<script type="module" src="${script}"></script>`,
    ...preloads.map((file) => `<link rel="modulepreload" href="${file}">`),
  ];
  const page = await readFile(path.join(root, "src/index.html"), "utf8");
  files.set("index.html", Buffer.from(page.replace("<!-- assets -->", tags.join("\n    "))));
  files.set("favicon.svg", await readFile(path.join(root, "src/favicon.svg")));
  return files;
}

/** The paths in dist/ that are missing, different or left over. */
async function staleNames(files) {
  const entries = await readdir(dist, { recursive: true }).catch(() => []);
  const present = entries.map((name) => name.split(path.sep).join("/"));
  const stale = present.filter((name) => name !== "assets" && !files.has(name));
  for (const [name, contents] of files) {
    if (!present.includes(name) || !contents.equals(await readFile(path.join(dist, name)))) {
      stale.push(name);
    }
  }
  return stale;
}

const files = await buildFiles().catch((error) => {
  // esbuild has printed its own errors already.
  if (!error.errors) console.error(error);
  process.exit(1);
});
const stale = await staleNames(files);

if (process.argv.includes("--check")) {
  if (stale.length > 0) {
    console.error(`web/dist is out of date; run "npm run build" in web/:\n  ${stale.join("\n  ")}`);
    process.exit(1);
  }
} else {
  await mkdir(path.join(dist, "assets"), { recursive: true });
  for (const name of stale) {
    const file = path.join(dist, name);
    await (files.has(name) ? writeFile(file, files.get(name)) : rm(file, { recursive: true }));
  }
}
