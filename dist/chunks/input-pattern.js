var import_minimatch;
// src/input/pattern.ts
function globPattern(globs, { ignoreCase = false } = {}) {
  const options = { dot: true, matchBase: true, nocomment: true, nonegate: true, nocase: ignoreCase };
  const matchers = globs.map((glob) => new (import_minimatch$$ ??= (import_minimatch ??= require("./minimatch.js")).$)(glob.replaceAll("\\", "/").replace(/^\.\//, ""), options));
  return {
    test: (text) => matchers.some((matcher) => matcher.match(text)),
    source: globs.join("\n"),
    recipe: () => ({ globs, ignoreCase, needs: (0, { any: matchers.map(needsOf) }) })
  };
}
function needsOf({ globParts }) {
  const piecesOf = (parts) => parts.join("/").split(/[+@!]?[[(]/, 1)[0]?.match(/[\w-][\w.-]*|\.\w+/g) ?? [];
  return { any: globParts.map((parts) => ({ all: piecesOf(parts) })) };
}
module.exports = {
  __esModule: true,
  globPattern
};
var import_minimatch$$;
