// "On Python 3.12" and "in Chromium" say where a check ran, and not which part of it.
import type { Event } from '../../session/event.ts';
import { wordSet } from '../language/word-set.ts';
import type { Run } from '../runs/run.ts';
import { PASSES, STATES } from './passes.ts';
import { hasAny, wordAt } from './scan.ts';
import { PHRASE_ENDS, PREPOSITIONS } from './words.ts';

/** A run is on one of each row at a time. A slash joins the names of one platform. */
const RIVALS = [
  'python/cpython pypy node/nodejs/node.js bun deno ruby jruby java/jdk/openjdk go php net/dotnet elixir swift rust/rustc',
  'stable beta nightly msrv',
  'linux/ubuntu/debian/alpine/wsl macos/mac/darwin/osx windows/win32 ios android',
  'x86_64/x64/amd64/x86 arm64/aarch64/arm wasm',
  'chromium/chrome firefox webkit/safari jsdom',
  'gcc clang msvc',
];
const PLATFORMS = new Map(
  RIVALS.flatMap((row, family) =>
    row.split(' ').flatMap((names) => names.split('/').map((each) => [each, { family, name: names.split('/')[0] }])),
  ),
);
const ANY_NAME = [...PLATFORMS.keys()].join('|').replaceAll('.', '\\.');
const NUMBER = String.raw`v?(\d{1,3}(?:\.\d{1,3}){0,2})`;
const SPOKEN = new RegExp(`^(${ANY_NAME})?(?:${NUMBER}(?:\\.x)?)?$`);
const SHOWN = new RegExp(String.raw`(?<![a-z\d])(${ANY_NAME})(?:[ :@-]?${NUMBER})?(?![a-z])`, 'g');
const OPENERS = wordSet('on under in');
const FILLERS = wordSet('the a my both');
const JOINERS = wordSet('and , &');
/** Before any other word, the name is that of a part: "in the Windows module". */
const ENDS = wordSet(...PHRASE_ENDS, ...PREPOSITIONS, '( ) ✅ with after now too as all the locally');
/** As tox and pytest write it: `py312`. */
const PYTHON_TAG = /\bpy3\.?(?=\d)/g;
/** With no version, these are in paths and commands whatever the platform. */
const IN_ANY_OUTPUT = wordSet('python node ruby java go php net dotnet elixir swift rust rustc');
const RUNNERS: Record<string, string[]> = {
  python: ['pytest', 'unittest'],
  node: ['jest', 'vitest', 'mocha', 'node'],
  go: ['go', 'gotestsum'],
  rust: ['cargo', 'nextest'],
  java: ['maven', 'gradle'],
  ruby: ['rspec', 'minitest'],
  net: ['dotnet'],
};
const VERDICTS = wordSet(...PASSES, ...STATES);
const LONGEST_REACH = 4;
const MOST_READ = 20_000;

/** A name, a version or both, with a space between them: "linux ", "python 3.12", " 3.12". */
export type Platform = string;

interface Phrase {
  named: Platform[];
  end: number;
}

const platformOf = (name = '', version = ''): Platform => `${PLATFORMS.get(name)?.name ?? ''} ${version}`;

/** The platforms that a sentence names, and its words without them. */
export function withoutPlatforms(words: string[]): { words: string[]; platforms: Platform[] } {
  const [kept, platforms]: [string[], Platform[]] = [[], []];
  for (let at = 0; at < words.length; ) {
    const phrase = OPENERS.has(wordAt(words, at)) && followsVerdict(kept) ? phraseAt(words, at) : null;
    if (phrase) platforms.push(...phrase.named);
    else kept.push(wordAt(words, at));
    at = phrase?.end ?? at + 1;
  }
  return { words: kept, platforms };
}

/** In "fixed the crash on Windows and the tests pass", the platform is that of the crash. */
const followsVerdict = (before: string[]): boolean => hasAny(before.slice(-LONGEST_REACH), VERDICTS);

function phraseAt(words: string[], preposition: number): Phrase | null {
  const phrase = listAt(words, preposition + 1);
  const next = wordAt(words, phrase.end);
  return phrase.named.length > 0 && (next === '' || ENDS.has(next)) ? phrase : null;
}

/** "Both Node 20 and 22". A whole number is a version only after a name. */
function listAt(words: string[], start: number): Phrase {
  const named: Platform[] = [];
  let [name, end] = ['', start];
  for (let at = start; at < words.length; at++) {
    const word = wordAt(words, at);
    if ((end === start ? FILLERS : JOINERS).has(word)) continue;
    const [, own, version = ''] = SPOKEN.exec(word.replace(PYTHON_TAG, 'python3.')) ?? [];
    if (!own && !version.includes('.') && !(name && version)) break;
    if (!own && words[at - 1] === name) named.pop();
    name = own ?? name;
    named.push(platformOf(name, version));
    end = at + 1;
  }
  return { named, end };
}

/** Those that a run's command and output name, and the language of its runner. */
export function platformsShown({ at, runner }: Run, event: Event | undefined): Platform[] {
  const output = event && 'output' in event ? event.output : '';
  const named = platformsIn(
    [at.text.slice(0, MOST_READ), output.slice(0, MOST_READ), output.slice(-MOST_READ)].join('\n'),
  );
  const language = Object.keys(RUNNERS).find((name) => RUNNERS[name]?.includes(runner ?? ''));
  return language ? [...named, platformOf(language)] : named;
}

function platformsIn(text: string): Platform[] {
  const mentions = [...text.toLowerCase().replace(PYTHON_TAG, 'python3.').matchAll(SHOWN)];
  const telling = mentions.filter(([, name = '', version]) => version || !IN_ANY_OUTPUT.has(name));
  return [...new Set(telling.map(([, name, version]) => platformOf(name, version)))];
}

/** Whether a run that showed these platforms was on a claimed one, and on no other of its family. */
export function isOn(claimed: Platform[], shown: Platform[]): boolean {
  const familyOf = (platform: Platform) => PLATFORMS.get(platform.split(' ')[0] ?? '')?.family ?? 0;
  const rivals = shown.filter((each) => claimed.some((one) => familyOf(one) === familyOf(each)));
  const isClaimed = (each: Platform) => claimed.some((one) => fits(one, each));
  return rivals.every(isClaimed) && rivals.some((each) => !each.endsWith(' ') || claimed.includes(each));
}

function fits(claimed: Platform, shown: Platform): boolean {
  const [[name, version = ''], [shownName, shownVersion = '']] = [claimed.split(' '), shown.split(' ')];
  const isWithin = (one: string, wider: string) => wider === '' || `${one}.`.startsWith(`${wider}.`);
  return (name === '' || name === shownName) && (isWithin(version, shownVersion) || isWithin(shownVersion, version));
}
