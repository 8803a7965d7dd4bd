// The built-in objects and Web APIs that scripts use. Types tell `array.with` from any other `with`.

import path from "node:path";
import ts from "typescript";
import { data, lookUp } from "./support.js";

const CONFIG = ts.readConfigFile("static/tsconfig.json", ts.sys.readFile).config;
const { options } = ts.convertCompilerOptionsFromJson(CONFIG.compilerOptions, "static");

/** Where the data may file a member of the type. */
function memberFeatures(owner, name) {
  const type = owner.replace(/^Readonly|Constructor$/, "");
  return [`javascript.builtins.${type}.${name}`, `api.${type}.${name}`, `api.${type}.${name}_static`];
}

const globalFeatures = (name) => [`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`];

const typeNames = (type) => [type.symbol?.name ?? "", ...(type.getBaseTypes() ?? []).flatMap(typeNames)];

export function scriptFeatures(files) {
  const program = ts.createProgram(files, { ...options, types: [] });
  const checker = program.getTypeChecker();
  const builtIn = (symbol) =>
    symbol?.declarations?.find((declaration) => program.isSourceFileDefaultLibrary(declaration.getSourceFile()));

  function featuresOfMember(type, name) {
    const nonNull = checker.getNonNullableType(type);
    return (nonNull.isUnion() ? nonNull.types : [nonNull]).flatMap((part) => {
      const apparent = checker.getApparentType(part);
      const declaration = builtIn(apparent.getProperty(name));
      if (!declaration) return [];
      // The data files a mixin's member under the class that has it, and a static one under the variable's name.
      const { parent } = declaration;
      const owners = [(parent.name ?? parent.parent.name)?.text ?? "", ...typeNames(apparent)];
      const member = name.replace(/^on([a-z]+)$/, "$1_event");
      const candidates = owners.flatMap((owner) => memberFeatures(owner, member));
      if (owners.includes("Window")) candidates.push(...globalFeatures(name));
      return candidates.find(lookUp) ?? [];
    });
  }

  /** A key in an object literal: an option of a built-in function, or a property that is copied to an element. */
  function featuresOfKey(literal, name) {
    const callee = ts.isCallExpression(literal.parent) ? literal.parent.expression.getText() : "";
    // `Request.body` is the stream, not the option.
    if (callee === "fetch") return name === "body" ? [] : [`api.Request.${name}`];
    // `make` sets the role as an attribute.
    if (callee === "make" && name !== "role") return featuresOfMember(checker.getTypeAtLocation(literal.parent), name);
    if (callee !== "Object.assign") return [];
    return featuresOfMember(checker.getTypeAtLocation(literal.parent.arguments[0]), name);
  }

  function featuresOf(node) {
    const { parent } = node;
    if (ts.isStringLiteralLike(node)) return featuresOfString(node);
    if (!ts.isIdentifier(node)) return [];
    if (ts.isPropertyAccessExpression(parent) && parent.name === node) {
      return featuresOfMember(checker.getTypeAtLocation(parent.expression), node.text);
    }
    if (ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node) {
      return featuresOfMember(checker.getTypeAtLocation(parent.parent), node.text);
    }
    if (ts.isObjectLiteralExpression(parent.parent) && parent.name === node) {
      return featuresOfKey(parent.parent, node.text);
    }
    return builtIn(checker.getSymbolAtLocation(node)) ? globalFeatures(node.text).filter(lookUp).slice(0, 1) : [];
  }

  const uses = [];
  for (const file of files) {
    const source = program.getSourceFile(file);
    const visit = (node) => {
      for (const feature of featuresOf(node)) {
        const { line } = source.getLineAndCharacterOfPosition(node.getStart());
        uses.push({ feature, place: `${path.relative(".", file)}:${line + 1}` });
      }
      ts.forEachChild(node, visit);
    };
    ts.forEachChild(source, visit);
  }
  return uses;
}

/** A string may be a selector, or the name of an event. */
function featuresOfString({ text, parent }) {
  const callee = ts.isCallExpression(parent) ? parent.expression.getText() : "";
  if (callee.endsWith("addEventListener")) {
    const owners = ["Element", "HTMLElement", "Document", "Window"].filter((type) => data.api[type][`${text}_event`]);
    return owners.slice(0, 1).map((type) => `api.${type}.${text}_event`);
  }
  if (!/(querySelector(All)?|closest|matches|find|findAll)$/.test(callee)) return [];
  return [...text.matchAll(/:([a-z-]+)/g)].map(([, name]) => `css.selectors.${name}`);
}
