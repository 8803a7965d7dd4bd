// The features that a built style sheet uses outside `@supports`.

import * as csstree from "css-tree";
import { data } from "./support.js";

/** Functions are filed at any depth: `color-mix` is "css.types.color.color-mix". */
const FUNCTIONS = new Map();
function fileFunctions(node, path) {
  for (const [name, child] of Object.entries(node)) {
    if (name === "__compat") continue;
    const isFunction = child.__compat?.description?.startsWith(`<code>${name}()`);
    if (isFunction && !FUNCTIONS.has(name)) FUNCTIONS.set(name, `${path}.${name}`);
    fileFunctions(child, `${path}.${name}`);
  }
}
fileFunctions(data.css.types, "css.types");

/** The data files these units by family. */
const UNIT_FAMILIES = [
  [/^cq/, "container_query_length_units"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^dv/, "viewport_percentage_units_dynamic"],
];

function featureOf(node, declaration) {
  switch (node.type) {
    case "Atrule":
      return `css.at-rules.${node.name}`;
    case "Feature":
      return `css.at-rules.media.${node.name}`;
    case "FeatureRange":
      return "css.at-rules.media.range_syntax";
    case "NestingSelector":
      return "css.selectors.nesting";
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return `css.selectors.${node.name}`;
    case "Declaration":
      return `css.properties.${node.property}`;
    case "Identifier":
      return declaration && `css.properties.${declaration.property}.${node.name}`;
    case "Function":
      return FUNCTIONS.get(node.name);
    case "Dimension":
      return `css.types.length.${UNIT_FAMILIES.find(([start]) => start.test(node.unit))?.[1] ?? node.unit}`;
  }
}

export function styleFeatures(file, text) {
  const uses = [];
  csstree.walk(csstree.parse(text, { parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return this.skip;
    const feature = featureOf(node, this.declaration);
    // A vendor's own name is meant for that vendor's browsers alone.
    if (!feature || /\.-(webkit|moz)-/.test(feature)) return;
    const prelude = (this.rule ?? this.atrule ?? node).prelude;
    uses.push({ feature, place: `${file} at ${prelude ? csstree.generate(prelude) : node.name}` });
  });
  return uses;
}
