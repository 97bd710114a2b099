// Makes a chunk small. Libraries are minified. Our own modules keep their names and paths, for profiles and stack traces.
import { parse } from '@babel/parser';
import { transform } from 'esbuild';

/** From the comment that says where a library's module came from, up to our own code or the chunk's exports. */
const LIBRARIES = /^(\/\/ node_modules\/[\s\S]*?)(?=^\/\/ (?:src|rules|scripts)\/|^module\.exports = |(?![\s\S]))/m;
const PACKAGE = /^\/\/ node_modules\/(?:.*node_modules\/)?(?:@[^/]+\/)?[^/]+\//gm;
const OWN_MODULE = /^(?=\/\/ (?:src|rules|scripts)\/)/m;
/** It never runs, so esbuild would drop it. Node reads from it what an ES module may import. */
const EXPORT_NAMES = /^0 && \(module\.exports = \{[^}]*\}\);\n/m;
const ORIGIN = /^(?:\/\/ .*\n)?/;

/** `chunk` is CommonJS, as esbuild prints it. */
export async function minified(chunk, target) {
  const parts = chunk.split(LIBRARIES);
  const written = parts.map(async (part, position) => {
    if (position % 2 === 0)
      return (await Promise.all(part.split(OWN_MODULE).map((module) => compacted(module, target)))).join('');
    const { code } = await transform(scoped(part, parts.toSpliced(position, 1).join('')), { ...target, minify: true });
    return [...new Set(part.match(PACKAGE)), code].join('\n');
  });
  return (await Promise.all(written)).join('');
}

async function compacted(module, target) {
  const { code } = await transform(module, { ...target, minifyWhitespace: true });
  return ORIGIN.exec(module)[0] + code + (EXPORT_NAMES.exec(module)?.[0] ?? '');
}

/** Within a function, every name can be shortened. Those that the rest of the chunk spells are handed out. */
function scoped(libraries, rest) {
  const spelled = new Set(rest.match(/[\w$]+/g));
  const declared = parse(libraries, { attachComment: false }).program.body.flatMap(namesDeclaredBy);
  const shared = `{ ${[...new Set(declared)].filter((name) => spelled.has(name))} }`;
  return `var ${shared} = (function () {\n${libraries}\nreturn ${shared};\n})();`;
}

function namesDeclaredBy({ id, declarations = [] }) {
  return id ? [id.name] : declarations.flatMap((each) => namesIn(each.id));
}

/** A name, or a pattern that takes a value apart. */
function namesIn({ name, properties, elements, value, left, argument }) {
  return name ? [name] : (properties ?? elements ?? [value ?? left ?? argument]).filter(Boolean).flatMap(namesIn);
}
