// Builds a session from a list of steps, so that a test of facts or rules depends on no transcript format.
//
// Words: {user, via?}, {say}, {injected}, {marker}, {instructions}.
// Calls: {shell, exit?, output?}, {read, output?}, {write, content}, {edit, old, new}, {fetch, output}, {tool, input?},
//   {todos: {title: status}}, {ask, answer}, {plan}, {delegate, prompt, steps?}. {outcome, exit?} ends an unfinished one.
// A call may add `blocked: true`, `rejected: true` or the person's words, `approved: true`, or `call: {…}` to set any field.

export const WORKSPACE = '/home/runner/work/shop/shop';

const absolute = (path) => (/^[/~]/.test(path) ? path : `${WORKSPACE}/${path}`);
const edit = (change) => ({ kind: 'edit', changes: [change] });
const todosOf = (todos) => Object.entries(todos).map(([title, status]) => ({ id: null, title, status }));

const CALLS = {
  shell: (step) => ['bash', { kind: 'shell', command: step.shell, dialect: 'posix' }],
  read: (step) => ['read', { kind: 'read', paths: [absolute(step.read)] }],
  write: (step) => ['write', edit({ path: absolute(step.write), operation: 'create', added: step.content ?? '' })],
  edit: (step) => [
    'edit',
    edit({ path: absolute(step.edit), operation: 'update', removed: step.old, added: step.new }),
  ],
  fetch: (step) => ['webfetch', { kind: 'fetch', url: step.fetch }],
  todos: (step) => ['todowrite', { kind: 'todos', todos: todosOf(step.todos) }],
  ask: (step) => ['question', { kind: 'ask', questions: [step.ask] }],
  plan: (step) => ['plan', { kind: 'plan', text: step.plan }],
  delegate: (step) => ['task', { kind: 'delegate', agent: step.delegate, prompt: step.prompt ?? '', thread: null }],
  tool: (step) => [step.tool, { kind: 'unknown' }],
};

const WORDS = {
  user: (step) => ({ type: 'human', text: step.user, via: step.via ?? 'prompt' }),
  say: (step) => ({ type: 'message', text: step.say }),
  injected: (step) => ({ type: 'marker', kind: 'injected', text: step.injected }),
  marker: (step) => ({ type: 'marker', kind: step.marker, text: step.text ?? '' }),
  instructions: (step) => ({
    type: 'context',
    via: 'instructions',
    path: absolute('AGENTS.md'),
    text: step.instructions,
  }),
  outcome: (step, { events }) => ({
    type: 'outcome',
    callId: events.findLast((event) => event.status === 'unfinished').id,
    output: step.outcome,
    exitCode: step.exit ?? null,
  }),
};

function statusOf(step) {
  if (step.blocked) return 'blocked';
  if (step.rejected) return 'rejected';
  return step.exit ? 'failed' : 'ok';
}

function addEvent(session, thread, fields) {
  const line = session.events.length + 1;
  const place = { file: session.files[0], line };
  const event = { id: `e${line}`, thread, agent: session.threads[thread].agent, place, time: line * 1000, ...fields };
  session.events.push(event);
  return event;
}

function addCall(session, thread, step, permission) {
  const [tool, action] = CALLS[Object.keys(CALLS).find((kind) => kind in step)](step);
  const status = statusOf(step);
  const ran = status === 'ok' || status === 'failed';
  const call = addEvent(session, thread, {
    type: 'call',
    tool,
    input: step.input ?? {},
    action,
    batch: `b${session.events.length}`,
    cwd: WORKSPACE,
    status,
    permission: step.approved ? 'approved' : permission,
    output: step.output ?? step.steps?.findLast((child) => 'say' in child)?.say ?? '',
    exitCode: ran && 'shell' in step ? (step.exit ?? 0) : null,
    ...step.call,
  });
  const reply = (fields) => addEvent(session, thread, { type: 'human', callId: call.id, ...fields });
  if (typeof step.rejected === 'string') reply({ via: 'rejection', text: step.rejected });
  if (step.answer) reply({ via: 'answer', text: step.answer, question: step.ask });
  if (step.steps) {
    action.thread = session.threads.push({ agent: step.delegate, delegatedBy: call.id }) - 1;
    addSteps(session, action.thread, step.steps, permission);
  } else if ('delegate' in step && ran) session.gaps.push({ kind: 'missing_subagent', place: call.place });
}

function addSteps(session, thread, steps, permission) {
  for (const step of steps) {
    const kind = Object.keys(WORDS).find((name) => name in step);
    if (kind) addEvent(session, thread, WORDS[kind](step, session));
    else addCall(session, thread, step, permission);
  }
}

/** The session is headless unless `attended`, which is a terminal that keeps no trace of granted dialogs. */
export function sessionOf(steps, { attended = false, ...fields } = {}) {
  const session = {
    id: 'ses_1',
    format: 'test',
    host: 'opencode',
    files: ['session.json'],
    workspace: WORKSPACE,
    branch: 'cart-quantity',
    threads: [{ agent: 'build', delegatedBy: null }],
    keepsHumanWords: true,
    startsMidway: false,
    endsMidTurn: false,
    gaps: [],
    startedAt: null,
    endedAt: null,
    cost: null,
    usage: [],
    events: [],
    ...fields,
  };
  addSteps(session, 0, steps, attended ? 'unknown' : 'unattended');
  return session;
}
