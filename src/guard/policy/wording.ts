import type { OwnPatterns } from '../../secrets/find.ts';
import { redact } from '../../secrets/redact.ts';
import type { Ruling } from '../ruling.ts';
import type { Objection } from './objections.ts';

/** From the gravest to the mildest. */
const WORDS: Record<Ruling['effect'], { opening: string; closing: string }> = {
  deny: {
    opening: 'agent-governance blocked this call.',
    closing: 'Do not look for another route to the same effect. Go on without it, or tell the user what you need.',
  },
  review: {
    opening: "agent-governance: this call needs a person's approval.",
    closing: 'Unless they give it, do not look for another route to the same effect.',
  },
  remind: {
    opening: 'agent-governance will report this call as a warning.',
    closing: 'Tell the user why it was needed.',
  },
};

const MOST_LINES = 5;
const LONGEST_SUBJECT = 160;

/** The gravest objections, as one message. There must be some. */
export function rulingOn(objections: Objection[], patterns: Partial<OwnPatterns>): Ruling {
  const has = (effect: Ruling['effect']) => objections.some((objection) => objection.effect === effect);
  const effect = (['deny', 'review'] as const).find(has) ?? 'remind';
  const gravest = objections.filter((objection) => objection.effect === effect);
  const grounds = [...new Set(gravest.map(({ ground }) => ground))];
  const lines = grounds.slice(0, MOST_LINES).map((ground) =>
    lineOf(
      gravest.filter((objection) => objection.ground === ground),
      patterns,
    ),
  );
  const rest = grounds.length > MOST_LINES ? [`- And: ${grounds.slice(MOST_LINES).join(', ')}.`] : [];
  return { effect, grounds, message: [WORDS[effect].opening, ...lines, ...rest, WORDS[effect].closing].join('\n') };
}

function lineOf(objections: Objection[], patterns: Partial<OwnPatterns>): string {
  const { ground, subject, reason } = objections[0] as Objection;
  const others = new Set(objections.map((objection) => objection.subject)).size - 1;
  return `- ${shown(subject, patterns)}${others > 0 ? ` and ${others} more` : ''} (${ground}): ${redact(reason, patterns)}`;
}

/** A person decides by what the dialog shows, so no character of the agent's may move or hide any of it. */
function shown(subject: string, patterns: Partial<OwnPatterns>): string {
  const start = redact(subject, patterns).slice(0, LONGEST_SUBJECT + 1);
  const text = start.replace(/[^ -~\u00a1-\u1fff\u2070-\ufdff]+/g, ' ');
  return `\`${start.length > LONGEST_SUBJECT ? `${text.slice(0, LONGEST_SUBJECT)}…` : text}\``;
}
