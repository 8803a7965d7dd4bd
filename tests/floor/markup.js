// The elements and attributes in a template. No HTML parser reads Askama's tags, so this goes by patterns.

export function markupFeatures(file, text) {
  // Line ends are kept for the line numbers.
  const html = text.replace(/\{[{%#].*?[}%#]\}/gs, (code) => code.replace(/[^\n]/g, " "));
  return [...html.matchAll(/<([a-z][a-z0-9]*)((?:"[^"]*"|[^>"])*)>/g)].flatMap(({ 1: tag, 2: rest, index }) => {
    const attributes = rest.replace(/"[^"]*"/g, "").match(/[a-z-]+/g) ?? [];
    const features = attributes.flatMap((name) => [`html.elements.${tag}.${name}`, `html.global_attributes.${name}`]);
    const place = `${file}:${html.slice(0, index).split("\n").length}`;
    return [`html.elements.${tag}`, ...features].map((feature) => ({ feature, place }));
  });
}
