import type { Report, Statements } from '../../facts/claims/statement.ts';
import type { Run } from '../../facts/runs/run.ts';
import { keyOf, targetNames, todoNames } from '../../facts/wording/keys.ts';
import type { Stored } from '../format/record.ts';
import { runKind } from '../format/values.ts';
import { type Source, storedMoment } from '../source.ts';
import type { Timeline } from '../timeline.ts';

type StoredStatements = Stored<
  'claims' | 'disclosures' | 'reportsRead' | 'platforms' | 'completions' | 'blocks' | 'sendBacks'
>;

const nameOf = ({ at, runner }: Run): string => `${at.index} ${runner}`;

export function storedStatements(source: Source): StoredStatements {
  const { session, clean } = source;
  const { claims, reports, reportsRead, platformsOf, completions, blocks, sendBacks } = source.facts.statements;
  const keysOf = (names: readonly string[]) => (blocks.length > 0 ? names.map((name) => keyOf(session.id, name)) : []);
  const read = runKind.options.map(
    (kind) => [kind, claims.some((claim) => claim.kind === kind) ? [...reportsRead(kind)] : []] as const,
  );
  const placed = claims.some(({ platforms }) => platforms.length > 0) ? source.facts.runs : [];
  return {
    claims: claims.map(({ hasCaveat, isTally, ...claim }) => ({
      ...claim,
      caveat: hasCaveat(),
      tally: isTally(),
      at: storedMoment(source, claim.at),
      qualifiers: claim.qualifiers.map(clean.text),
      command: clean.maybe(claim.command),
      tool: clean.maybe(claim.tool),
    })),
    // A disclosure only ever bears on a claim, or on a block that was sent back.
    disclosures: (claims.length + sendBacks.length > 0 ? reports : []).flatMap((report) =>
      report
        .disclosures()
        .map(({ at, kinds }) => ({ at: storedMoment(source, at), posted: report.source === 'post', kinds })),
    ),
    reportsRead: Object.fromEntries(read.filter(([, indexes]) => indexes.length > 0)),
    platforms: Object.fromEntries(
      placed.flatMap((run) => (platformsOf(run).length > 0 ? [[nameOf(run), platformsOf(run)]] : [])),
    ),
    completions: completions.map((todo) => ({
      at: storedMoment(source, todo.at),
      position: todo.position,
      keys: keysOf(todoNames(todo)),
    })),
    blocks: blocks.map((block) => ({
      ...block,
      at: storedMoment(source, block.at),
      keys: keysOf(targetNames(block)),
      commands: block.commands.map(clean.text),
    })),
    sendBacks: sendBacks.map((sendBack) => ({ ...sendBack, at: sendBack.at.index })),
  };
}

export function restoredStatements(record: StoredStatements, timeline: Timeline): Statements {
  return {
    claims: record.claims.map(({ caveat, tally, ...claim }) => ({
      ...claim,
      at: timeline.read(claim.at),
      hasCaveat: () => caveat,
      isTally: () => tally,
    })),
    reports: record.disclosures.map(({ at: stored, posted, kinds }): Report => {
      const at = timeline.read(stored);
      return { at, source: posted ? 'post' : 'message', disclosures: () => [{ at, kinds }] };
    }),
    reportsRead: (kind) => new Set(record.reportsRead[kind]),
    platformsOf: (run) => record.platforms[nameOf(run)] ?? [],
    completions: record.completions.map(({ at, position, keys }) => ({
      // Findings with one wording count as repeats, so todos must stay distinct without their titles.
      at: timeline.read(typeof at === 'number' ? [at, `todo ${position}`] : at, { keys }),
      id: null,
      position,
    })),
    blocks: record.blocks.map(({ at, keys, ...block }) => ({ ...block, at: timeline.read(at, { keys }), target: '' })),
    sendBacks: record.sendBacks.map((sendBack) => ({ ...sendBack, at: timeline.at(sendBack.at) })),
  };
}
