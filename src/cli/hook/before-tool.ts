import { beforeCall } from '../../guard/before-call.ts';
import type { LiveCall, LiveSession } from '../../guard/live.ts';
import type { Ruling } from '../../guard/ruling.ts';
import { type Answer, onCall, paragraphsOf, toModel, toPerson } from './answer.ts';
import { callOf, sessionOf, todosOf } from './live.ts';
import type { Payload } from './payload.ts';

export async function beforeTool(payload: Payload): Promise<Answer> {
  const [live, call] = [sessionOf(payload), callOf(payload)];
  const byPolicy = await beforeCall(live, call);
  const onEvidence = byPolicy?.effect === 'deny' ? null : await ruleOnTodos(live, call);
  const rulings = [byPolicy, onEvidence].filter((ruling) => ruling !== null);
  if (rulings.length === 0) return {};
  const { logRuling } = await import('../../guard/log.ts');
  const faults = await Promise.all(rulings.map((ruling) => logRuling(live, call, ruling)));
  return { ...answerOf(rulings), ...toPerson(faults.find(Boolean)) };
}

async function ruleOnTodos(live: LiveSession, call: LiveCall): Promise<Ruling | null> {
  const action = todosOf(call);
  return action && (await import('../../guard/evidence/todos.ts')).beforeTodos(live, { ...call, action });
}

function answerOf(rulings: Ruling[]): Answer {
  const said = (wanted: Ruling['effect']) =>
    paragraphsOf(rulings.map(({ effect, message }) => (effect === wanted ? message : null)));
  const [denial, question, reminder] = [said('deny'), said('review'), said('remind')];
  if (denial) return onCall('deny', denial);
  return question ? onCall('ask', question, reminder) : toModel('PreToolUse', reminder);
}
