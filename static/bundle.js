// Run by build.rs: `node static/bundle.js NODE_MODULES OUT`.
// Writes every file that the binary serves, each with compressed twins, and prints their joint hash.

import { createHash } from "node:crypto";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import zlib from "node:zlib";

const [nodeModules, out] = process.argv.slice(2).map((folder) => path.resolve(folder));
const require = createRequire(path.join(nodeModules, "bundle.js"));
/** @type {typeof import("esbuild")} */
const esbuild = require(path.join(nodeModules, "esbuild"));
/** @type {typeof import("purgecss")} */
const { PurgeCSS } = require(path.join(nodeModules, "purgecss"));

const ICONS = "@fortawesome/fontawesome-free";
const LICENSES = [
  "bootstrap/LICENSE",
  `${ICONS}/LICENSE.txt`,
  "@fontsource/boogaloo/LICENSE",
  "@fontsource-variable/inter/LICENSE",
];

/** @param {string} folder */
function filesUnder(folder) {
  const names = fs.readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names
    .map((name) => path.join(folder, name))
    .filter((file) => fs.statSync(file).isFile())
    .sort();
}

/** @param {string} name */
const packageFile = (name) => fs.readFileSync(path.join(nodeModules, name), "utf8");

const markup = [...filesUnder("templates"), ...filesUnder("static/js")]
  .map((file) => fs.readFileSync(file, "utf8"))
  .join("\n");

/**
 * Keeps only the Bootstrap rules whose classes the templates and scripts mention.
 * @type {import("esbuild").Plugin}
 */
const trimBootstrap = {
  name: "trim-bootstrap",
  setup(build) {
    build.onLoad({ filter: /bootstrap\.css$/ }, async (file) => {
      const [trimmed] = await new PurgeCSS().purge({
        content: [{ raw: markup, extension: "html" }],
        css: [{ raw: fs.readFileSync(file.path, "utf8") }],
      });
      return { contents: trimmed.css, loader: "css" };
    });
  },
};

/** One sprite holds each Font Awesome icon that is asked for as `icon("name")`. */
function iconSprite() {
  const names = new Set([...markup.matchAll(/\bicon\("([a-z0-9-]+)"\)/g)].map((match) => match[1]));
  const symbols = [...names].sort().map((name) =>
    packageFile(`${ICONS}/svgs/solid/${name}.svg`)
      .replace(/<!--.*?-->/s, "")
      .replace(/<svg xmlns="[^"]+"/, `<symbol id="${name}"`)
      .replace("</svg>", "</symbol>"),
  );
  return `<svg xmlns="http://www.w3.org/2000/svg"><!-- Font Awesome Free, CC BY 4.0 -->${symbols.join("")}</svg>`;
}

fs.rmSync(out, { recursive: true, force: true });
await esbuild.build({
  entryPoints: ["static/css/site.css", "static/css/pages/*.css", "static/js/pages/*.js", "static/js/*.js"],
  outbase: "static",
  outdir: out,
  nodePaths: [nodeModules],
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome123", "firefox125", "safari17.5"],
  loader: { ".woff2": "file" },
  // The pictures are copied as they are, and keep their place beside the style sheets.
  external: ["../images/*"],
  assetNames: "fonts/[name]",
  plugins: [trimBootstrap],
  logLevel: "error",
});
fs.cpSync("static/images", path.join(out, "images"), { recursive: true });
fs.writeFileSync(path.join(out, "icons.svg"), iconSprite());
fs.writeFileSync(
  path.join(out, "licenses.txt"),
  LICENSES.map((name) => `${path.dirname(name)}\n\n${packageFile(name)}`).join("\n\n"),
);

const hash = createHash("sha256");
for (const file of filesUnder(out)) {
  const bytes = fs.readFileSync(file);
  hash.update(path.relative(out, file)).update(bytes);
  if (/\.(css|js|svg|txt)$/.test(file)) {
    fs.writeFileSync(`${file}.br`, zlib.brotliCompressSync(bytes));
    fs.writeFileSync(`${file}.gz`, zlib.gzipSync(bytes, { level: 9 }));
  }
}
console.log(hash.digest("hex").slice(0, 10));
