// Moves each `require` to where its exports are used, so that a run loads only the chunks and Node modules that it
// calls. That is sound as long as no module does anything to another by being imported.

/** Of a chunk or a Node module, or of a CommonJS library in another chunk. */
const IMPORT = /^var (import_\w+) = (require\("[^"]+"\)|\(0, import_runtime\.__toESM\)\(.+\));\n/gm;
/** esbuild wraps it as `(0, …)` where it is called. */
const IMPORTED_NAME = /\(0, (import_\w+)\.([\w$]+)\)|\b(import_\w+)\.([\w$]+)/g;

/** `code` is a chunk that esbuild has turned into CommonJS. Each name becomes a variable, as a property costs a look-up. */
export function loadingOnUse(code) {
  const sources = new Map(Array.from(code.matchAll(IMPORT), ([, module, source]) => [module, source]));
  const unusedName = namesUnusedIn(code);
  const [variables, loaders] = [new Map(), new Map()];
  const nameIn = (names, key, wanted) => names.get(key) ?? names.set(key, unusedName(wanted)).get(key);

  function onUse(text) {
    return text.replace(IMPORTED_NAME, (use, ...groups) => {
      const [module, name] = groups.filter(Boolean);
      if (!sources.has(module)) return use;
      const source = onUse(sources.get(module));
      const value = `${nameIn(loaders, source, `load${loaders.size}`)}().${name}`;
      return `(${nameIn(variables, value, name)}??=${value})`;
    });
  }

  const body = onUse(code.replace(IMPORT, ''));
  const declared = variables.size > 0 ? `var ${[...variables.values()].join()};\n` : '';
  return [declared, ...Array.from(loaders, loaderOf), body].join('');
}

/** Only a chunk is cheap to ask for again. */
function loaderOf([source, name]) {
  if (source.startsWith('require("./')) return `function ${name}(){return ${source}}\n`;
  return `var ${name}_;function ${name}(){return ${name}_??=${source}}\n`;
}

/** Adds `$` to a name until it is no word of the code, and has not been given out. */
function namesUnusedIn(code) {
  const taken = new Set(code.match(/[\w$]+/g));
  return (wanted) => {
    let name = wanted;
    while (taken.has(name)) name += '$';
    taken.add(name);
    return name;
  };
}
