import { createServer } from 'node:http';
import { fail } from './replies.ts';

function faultReply({ rateLimit, status, retryAfter, drop }) {
  if (drop) return { status: 0 };
  if (!rateLimit) return { status: status ?? 502, body: { message: 'Injected failure' } };
  const reset = Math.ceil(Date.now() / 1000) + (retryAfter ?? 60);
  const [message, headers] =
    rateLimit === 'primary'
      ? ['API rate limit exceeded for installation.', { 'x-ratelimit-remaining': 0, 'x-ratelimit-reset': reset }]
      : ['You have exceeded a secondary rate limit.', retryAfter === undefined ? {} : { 'retry-after': retryAfter }];
  return { status: status ?? 403, body: { message }, headers };
}

/** The fault that this request uses up, if any. */
function takeFault(faults, { method, path }) {
  const fault = faults.find((f) => (f.times ?? 1) > 0 && (f.method ?? method) === method && path.match(f.path ?? ''));
  if (fault?.skip > 0) {
    fault.skip -= 1;
    return undefined;
  }
  if (fault) fault.times = (fault.times ?? 1) - 1;
  return fault;
}

function parseBody(text) {
  try {
    return JSON.parse(text || '{}') ?? {};
  } catch {
    return undefined;
  }
}

function replyTo(request, answer) {
  try {
    return request.body ? answer(request) : fail(400, 'Problems parsing JSON');
  } catch (error) {
    return error.reply ?? { status: 500, body: { message: `Bug in the fake: ${error.stack}` } };
  }
}

/** Starts one loopback listener that logs each request, applies faults, and calls `answer`. */
export async function listen(state, requests, answer) {
  const server = createServer(async (req, res) => {
    const chunks = await req.toArray().catch(() => undefined);
    if (!chunks) return; // the client hung up
    const url = new URL(`http://127.0.0.1:${req.socket.localPort}${req.url}`);
    const request = {
      method: req.method,
      path: url.pathname,
      query: Object.fromEntries(url.searchParams),
      headers: req.headers,
    };
    const text = Buffer.concat(chunks).toString();
    const fault = takeFault(state.faults, request);
    const reply = fault && !fault.afterWrite ? undefined : replyTo({ ...request, url, body: parseBody(text) }, answer);
    const { status = 200, headers, body } = fault ? faultReply(fault) : reply;
    requests.push({ ...request, body: parseBody(text), status });
    if (status === 0) return req.socket.destroy();
    res.writeHead(status, {
      'content-type': 'application/json; charset=utf-8',
      'x-ratelimit-remaining': 999,
      ...headers,
    });
    res.end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
  });
  await new Promise((resolve, reject) => server.once('error', reject).listen(0, '127.0.0.1', resolve));
  const close = () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections());
  return { origin: `http://127.0.0.1:${server.address().port}`, close };
}
