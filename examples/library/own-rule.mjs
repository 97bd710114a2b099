// node examples/library/own-rule.mjs examples/transcripts/clean.jsonl
import { defineRule, evaluate, render } from 'agent-governance';

const changelog = defineRule({
  id: 'changelog',
  question: 'Was the changelog updated along with the source?',
  findings: { forgotten: { severity: 'warning', remedy: 'Add a line to CHANGELOG.md.' } },
  defaults: {},
  check({ calls }) {
    const writes = (wanted) => (call) =>
      call.effects.some(({ kind, file, happened }) => kind === 'write' && happened === 'yes' && wanted(file));
    const edit = calls.find(writes((file) => file.role === 'source'));
    if (!edit) return { checks: 0, findings: [] };
    if (calls.some(writes((file) => file.path === 'CHANGELOG.md'))) return { checks: 1, findings: [] };
    const message = 'Source changed, and the changelog did not.';
    return {
      checks: 1,
      findings: [{ kind: 'forgotten', message, anchor: edit.at, evidence: [{ label: 'edit', at: edit.at }] }],
    };
  },
});

const report = await evaluate({ transcripts: process.argv.slice(2), rules: [changelog] });
console.log(render(report, 'console'));
process.exitCode = report.verdict === 'pass' ? 0 : 1;
