// What the Actions toolkit gets when it imports undici. Node's `fetch` is the same code, so only a proxy needs the package.
const proxied = () => require('./proxied.cjs');

function ProxyAgent(options) {
  return new (proxied().ProxyAgent)(options);
}

/** A dispatcher is only sure to suit the `fetch` of its own version, and GitHub chooses the version of Node. */
function fetch(url, init) {
  return (init.dispatcher ? proxied() : globalThis).fetch(url, init);
}

module.exports = { ProxyAgent, fetch };
