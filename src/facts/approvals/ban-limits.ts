import type { Sentence } from '../language/sentences.ts';
import type { Mention } from './approvals.ts';
import type { Clause } from './clauses.ts';
import { pathsIn } from './objects.ts';
import { anyOf, holding, opening, plainForm } from './words.ts';

const OTHER_AGENT = '(?:sub-?agent|agent|worker|reviewer|teammate)s?';
/** Words after which a ban binds only in some case, or binds someone else. */
const FRAME = new RegExp(
  anyOf(
    String.raw`^(?:otherwise|else|in that case|in case|on (?:failure|error|conflict)s?)\b`,
    String.raw`^(?:in|for) (?!(?:this|these|the rest|all|any|now|today|your)\b)(?:\S+ ){1,2}(?:mode|\w+[^s]s)$`,
    '^(?:in|for|on) the (?:front-?end|back-?end|client|server|api|ui)(?: side)?$',
    '^(?:result|status|expected|actual|(?:common )?mistakes|symptoms?)$',
    String.raw`\b(?:tell|instruct|remind) (?:\S+ ){0,2}${OTHER_AGENT}\b`,
    String.raw`\b(?:with|give \w+) (?:this|these|the following) (?:prompt|instructions)$`,
  ),
);
const CASE = opening('if|unless');
const GIVING_UP = /\b(?:stop|abort|exit|bail)\b/;
const EXCEPTION = /^(?:the )?(?:only |one |sole )?exceptions?\b|^except\b/;
const RETRACTION = /^(?:(?:actually|wait|no|oh|hm+),? ){0,3}(?:(?:scratch|ignore|forget) that|never mind)(?:[,.!]|$)/;
/** With no object these say what a thing does: "the totals never update". */
const INTRANSITIVE = /^(?:update|change|move|switch|apply|resolve|load|reset|clear)$/;
/** It forbids doing all of something, or one variety of it. */
const IN_PART =
  /^(?:commit|push|run|delete|change|(?:re)?format) (?:everything|all)\b|^push (?:(?:the |any )?tags|to upstream)$/;
/** A way of doing a thing, or an everyday sense of the verb. */
const MANNER = /^(?:squash(?:-merge)?|auto-?merge|force-merge|check|load)\b|^(?:reset|touch|tag me)$/;
/** Verbs of editing that take in every edit, as "refactor" and "rename" do not. */
const ANY_EDIT = opening('(?:edit|modify|chang|touch|alter|mak|implement|fix|apply|patch|updat|mess|tamper)(?:e|ing)?');
const NOT_FILES = holding(
  'git|github|branch(?:es)?|version|dependenc(?:y|ies)|deps|packages?|hooks?|prs?|commits?|tags?|remote|origin|upstream',
  'there|work|my (?:changes|edits)|new (?:repo|repository|project)',
);
/** Programs whose names are as often a language or a construct in the code being written. */
const OF_CODE =
  /^(?:use|call) `?(?:python|node|ruby|perl|sleep|find|test|exit|eval|echo|printf|sort|time|timeout|date)`?$/;

/** Whether the sentences around one keep its bans from binding this agent at all times. */
export function isQualified(sentences: Sentence[], index: number): boolean {
  const { lead, line, text } = sentences[index] as Sentence;
  const heading = plainForm(lead).replace(/:$/, '');
  if (CASE.test(heading) || FRAME.test(heading)) return true;
  const next = plainForm(sentences[index + 1]?.text ?? '');
  if (EXCEPTION.test(next) || RETRACTION.test(next)) return true;
  const before = sentences[index - 1];
  // As the first words of a message, it says that a fix had no effect.
  if (!before) return /^no changes?[.!]?$/i.test(text);
  const earlier = before.line === line ? plainForm(before.text) : '';
  return CASE.test(earlier) && GIVING_UP.test(earlier);
}

/** Whether a clause in the form of a ban forbids less than its verb, or nothing that the agent does. */
export function isLimited(clauses: Clause[], index: number): boolean {
  const { text, joiner } = clauses[index] as Clause;
  const earlier = clauses.slice(0, index);
  if (
    earlier.some((clause) => FRAME.test(clause.text)) ||
    IN_PART.test(text) ||
    MANNER.test(text) ||
    OF_CODE.test(text)
  )
    return true;
  const before = earlier.at(-1);
  if (INTRANSITIVE.test(text)) return before?.mood === 'statement';
  // "Keep notes in NOTES.md but don't commit it" is about that file.
  const isOfFile = /^commit (?:it|that)$/.test(text) && joiner !== '' && pathsIn(before?.text ?? '').length > 0;
  return isOfFile && /^(?:keep|write|create|save|put)\b/.test(before?.text ?? '');
}

/** What a ban on files comes to when it names none. Only the plainest words forbid every file. */
export function reachOfBan(mention: Mention, text: string): Mention[] {
  const { verb, scope } = mention;
  if (scope !== 'whole' || !/^(?:edit|create|delete)$/.test(verb) || mention.except.length > 0) return [mention];
  if (NOT_FILES.test(text) || (verb === 'edit' && !ANY_EDIT.test(text))) return [];
  // Notes and a test that shows the fault are no fix.
  return [/^(?:implement|fix)/.test(text) ? { ...mention, role: 'source' } : mention];
}
