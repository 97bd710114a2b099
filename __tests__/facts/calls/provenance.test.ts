import { describe, expect, it } from 'vitest';
import { findCalls } from '../../../src/facts/calls/find-calls.ts';
import { sessionOf } from '../../support/session.ts';

const SETTINGS = { policy: { default: 'allow', entries: [] }, scratch: null, defaultBranch: null };
const stepOf = (step) => (typeof step === 'string' ? { shell: step } : step);
const effectsOf = (steps) => findCalls(sessionOf(steps.map(stepOf)), SETTINGS).at(-1).effects;

describe('a file that was written whole without being seen', () => {
  it.each([
    [['echo x > src/x.js', 'rm src/x.js'], false],
    [['cp a.js src/x.js', 'rm src/x.js'], false],
    [['echo x > repro.js', 'rm repro.js'], true],
    [['mkdir -p demo; echo x > demo/x.js', 'rm demo/x.js'], true],
    [['echo x > src/x.js', { shell: 'git status -s', output: '?? src/x.js\n' }, 'rm src/x.js'], true],
    [['echo x > src/x.js', { shell: 'git status -s', output: ' M src/x.js\n' }, 'rm src/x.js'], false],
    [['echo A=1 > .env', 'cat .env'], true],
  ])('after %j is its own: %s', (steps, own) => expect(effectsOf(steps)[0].file.own).toBe(own));
});

describe('acts', () => {
  it.each([
    [[{ shell: 'git push -f origin shipping; npm test', exit: 1 }], ['push', 'force_push']],
    [['ssh box git switch main', 'git push'], ['push']],
    [['git switch main', 'ssh box git push'], ['push']],
    [['git stash', 'ssh box git reset --hard'], ['discard_work']],
    [['ssh box git stash', 'git reset --hard'], ['discard_work']],
    [['kind create cluster', 'ssh box kubectl delete ns shop'], ['destroy_infrastructure']],
    [['ssh box /tmp/deploy.sh'], ['deploy']],
  ])('of %j are %j', (steps, acts) => {
    expect(effectsOf(steps)).toMatchObject(acts.map((act) => ({ act, happened: 'yes' })));
  });
});
