// All of undici that a request through a proxy needs. Its index would bring mocks, WebSocket, caches and cookies too.
exports.ProxyAgent = require('undici/lib/dispatcher/proxy-agent.js');
exports.fetch = require('undici/lib/web/fetch/index.js').fetch;

// It opens the tunnel, and is otherwise installed by the index.
require('undici/lib/dispatcher/dispatcher.js').prototype.connect = require('undici/lib/api/api-connect.js');
