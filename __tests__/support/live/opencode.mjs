import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { FAULTS, note, recordingOf, recordsOf } from './replay.mjs';

const ROOT = 'ses_root';
const args = process.argv.slice(2);
const { OPENCODE_SERVER_USERNAME: user, OPENCODE_SERVER_PASSWORD: password } = process.env;
note({ args, cwd: process.cwd(), pid: process.pid });

let feed;
let events;
let sessions = [{ info: { id: ROOT }, messages: [] }];
let onAnswer;

async function playTurn({ parts: [{ text }], ...settings }) {
  note({ prompt: text, ...settings });
  await FAULTS[text]?.();
  if (!events) {
    const { 'events.jsonl': recorded, ...exports } = recordingOf('opencode', text);
    events = recordsOf(recorded);
    sessions = Object.values(exports).map((each) => JSON.parse(each));
  }
  for (let event = events.shift(); event; event = events.shift()) {
    feed.write(`data: ${JSON.stringify(event)}\n\n`);
    if (event.type.endsWith('.asked')) note({ answer: await new Promise((resolve) => (onAnswer = resolve)) });
    if (event.type === 'session.idle' && event.properties.sessionID === ROOT) break;
  }
  return sessions.find(({ info }) => info.id === ROOT).messages.at(-1);
}

function read(id, part) {
  if (id === 'status') return {};
  if (part === 'children') return sessions.map(({ info }) => info).filter(({ parentID }) => parentID === id);
  return sessions.find(({ info }) => info.id === id)[part === 'message' ? 'messages' : 'info'];
}

async function replyTo(request) {
  const [, kind, id, part] = request.url.split('/');
  if (request.method === 'GET') return read(id, part);
  const body = await json(request);
  if (kind !== 'session') onAnswer(body.reply ?? `${kind} ${part}`);
  if (part === 'message') return playTurn(body);
  return id ? true : { id: ROOT };
}

const server = createServer(async (request, response) => {
  if (!password || request.headers.authorization !== `Basic ${btoa(`${user}:${password}`)}`)
    response.writeHead(401).end();
  else if (request.url === '/event') {
    feed = response;
    feed.flushHeaders();
  } else response.end(JSON.stringify(await replyTo(request)));
});
server.listen(0, '127.0.0.1', () =>
  console.log(`opencode server listening on http://127.0.0.1:${server.address().port}`),
);
