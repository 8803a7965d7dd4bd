// Run by build.rs: `node static/bundle.js NODE_MODULES OUT`.
// Writes every file that the binary serves, each with compressed twins, and prints their joint hash.

import { createHash } from "node:crypto";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import zlib from "node:zlib";

import { readCatalogs } from "./catalog.js";
import { licenses } from "./licenses.js";

const [nodeModules, outRoot] = process.argv.slice(2).map((folder) => path.resolve(folder));
const out = path.join(outRoot, "public");
const require = createRequire(path.join(nodeModules, "bundle.js"));
/** @type {typeof import("esbuild")} */
const esbuild = require(path.join(nodeModules, "esbuild"));
/** @type {typeof import("purgecss")} */
const { PurgeCSS } = require(path.join(nodeModules, "purgecss"));
/** @type {typeof import("lightningcss")} */
const lightningcss = require(path.join(nodeModules, "lightningcss/node/index.js"));
/** @type {typeof import("browserslist")} */
const browserslist = require(path.join(nodeModules, "browserslist"));

/** The oldest browsers that must work, such as "safari 15.4". */
const FLOOR = browserslist(JSON.parse(fs.readFileSync("package.json", "utf8")).browserslist);

const ICONS = "@fortawesome/fontawesome-free";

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

/** Rewrites what the floor lacks and esbuild leaves alone, such as `light-dark()`. @param {string} file */
function lowerStyles(file) {
  const targets = lightningcss.browserslistToTargets(FLOOR);
  const { code } = lightningcss.transform({ filename: file, code: fs.readFileSync(file), targets, minify: true });
  fs.writeFileSync(file, code);
}

fs.rmSync(out, { recursive: true, force: true });
await esbuild.build({
  entryPoints: ["static/css/site.css", "static/css/pages/*.css", "static/js/pages/*.js", "static/js/vim-sudoku.js"],
  outbase: "static",
  outdir: out,
  nodePaths: [nodeModules],
  bundle: true,
  minify: true,
  format: "esm",
  target: FLOOR.map((browser) => browser.replace("ios_saf", "ios").replace(" ", "")),
  supported: {
    // Safari 15 has it only in part.
    "top-level-await": false,
    // esbuild asks for the newest Unicode tables. The floor has the syntax.
    "regexp-unicode-property-escapes": true,
  },
  // A regular expression cannot be rewritten for an older browser.
  logOverride: { "unsupported-regexp": "error" },
  loader: { ".woff2": "file" },
  // The pictures are copied as they are, and keep their place beside the style sheets.
  external: ["../images/*"],
  assetNames: "fonts/[name]",
  plugins: [trimBootstrap],
  logLevel: "error",
});
// This script also runs in browsers below the floor, to give them the plain page.
await esbuild.build({
  entryPoints: ["static/js/boot.js"],
  outdir: path.join(out, "js"),
  bundle: true,
  minify: true,
  target: "es2015",
  logLevel: "error",
});
// Firefox runs no module as a service worker.
await esbuild.build({
  entryPoints: ["static/worker/service-worker.js"],
  outdir: path.join(out, "js"),
  bundle: true,
  minify: true,
  target: "es2020",
  logLevel: "error",
});
fs.cpSync("static/app.webmanifest", path.join(out, "app.webmanifest"));
for (const file of filesUnder(path.join(out, "css"))) lowerStyles(file);
fs.cpSync("static/images", path.join(out, "images"), { recursive: true });
fs.writeFileSync(path.join(out, "icons.svg"), iconSprite());
fs.writeFileSync(path.join(out, "licenses.txt"), licenses(nodeModules));

/** @type {typeof import("@fluent/syntax")} */
const fluent = require(path.join(nodeModules, "@fluent/syntax"));
fs.mkdirSync(path.join(outRoot, "locales"), { recursive: true });
for (const [language, resource] of readCatalogs(fluent)) {
  fs.writeFileSync(path.join(outRoot, "locales", `${language}.ftl`), fluent.serialize(resource, {}));
}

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
