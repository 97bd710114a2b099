// Makes a chunk small. Libraries are minified. Our own code keeps its names and lines, for those who read what they run.
import { parse } from '@babel/parser';
import { transform } from 'esbuild';

/** From the comment that says where a library's module came from, up to our own code or the chunk's exports. */
const LIBRARIES = /^(\/\/ node_modules\/[\s\S]*?)(?=^\/\/ (?:src|rules|scripts)\/|^module\.exports = |(?![\s\S]))/m;
const PACKAGE = /^\/\/ node_modules\/(?:.*node_modules\/)?(?:@[^/]+\/)?[^/]+\//gm;
const OWN_MODULE = /^(?=\/\/ (?:src|rules|scripts)\/)/m;
const INDENTED_COMMENT = /^ +(?:\/\/.*|\/\*\*[\s\S]*?\*\/)\n/gm;
const INDENT = /^(?: {2})+/gm;
const STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`/;
const PATTERN = /(?<=(?:[(,=:?&|![>{\t]|return) ?)\/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n])+\//;
/** After a comma, within braces, and around the `??=` by which the build makes a value on first use. */
const SPARE_SPACE = /(?<=[,{]|\?\?=) | (?=\}|\?\?=)/;
const LITERAL_OR_SPARE_SPACE = new RegExp(`${STRING.source}|${PATTERN.source}|${SPARE_SPACE.source}`, 'g');

/** `chunk` is CommonJS, as esbuild prints it. */
export async function minified(chunk, target) {
  const parts = chunk.replaceAll('/* @__PURE__ */ ', '').split(LIBRARIES);
  const written = parts.map(async (part, position) => {
    if (position % 2 === 0) return (await Promise.all(part.split(OWN_MODULE).map(compacted))).join('');
    const { code } = await transform(scoped(part, parts.toSpliced(position, 1).join('')), { ...target, minify: true });
    return [...new Set(part.match(PACKAGE)), code].join('\n');
  });
  return (await Promise.all(written)).join('');
}

/** Drops spare white space and the comments that esbuild left. A module stays as it is if that would change its meaning. */
async function compacted(module) {
  const short = module
    .replace(INDENTED_COMMENT, '')
    .replace(INDENT, (spaces) => '\t'.repeat(spaces.length / 2))
    .replace(LITERAL_OR_SPARE_SPACE, (text) => (text === ' ' ? '' : text));
  const [before, after] = await Promise.all([module, short].map((code) => transform(code, { minifyWhitespace: true })));
  return before.code === after.code ? short : module;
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
