import type { Diff } from '../../changes/diff.ts';
import { sourceOf } from '../../changes/source/languages.ts';
import type { Config } from '../../config/config.ts';
import { plansOfRun } from '../../config/plans/run-plans.ts';
import { PRESETS } from '../../config/presets.ts';
import type { ChangeFacts } from '../../facts/changes/change-facts.ts';
import { findChanges } from '../../facts/changes/find-changes.ts';
import { Layout } from '../../facts/changes/layout.ts';
import { type Placement, placementOf } from '../../facts/changes/placement.ts';
import type { Edits } from '../../facts/edits/edits.ts';
import type { Diagnostic } from '../../input/diagnostic.ts';
import type { ChangeContext, ChangeOutcome } from '../../rules/rule.ts';
import { verification } from '../../rules/verification.ts';
import type { PlanFile } from '../../validation/plan-file.ts';
import { checkedRule, resultsOfRun } from '../checked-rule.ts';
import type { Result } from '../report.ts';
import { planRules } from '../rule-plan.ts';
import { violationsOf } from '../violations.ts';
import { SCOPE } from './ids.ts';
import { type Listing, listingOf } from './listing.ts';
import { type Locate, locatorOf } from './locate.ts';
import { type Authorship, judgeUnwritten } from './unwritten.ts';

export interface Demands extends Pick<ChangeContext, 'required'> {
  plans: PlanFile[];
  authorship?: () => Promise<Authorship | null>;
}

export interface Reviewed extends Listing {
  results: Result[];
  diagnostics: Diagnostic[];
}

/** The change under review. It takes in each session's edits as they pass, and is judged when all have. */
export class ChangeReview {
  readonly #diff: Diff;
  readonly #config: Config;
  readonly #layout: Layout;
  readonly #locator: ReturnType<typeof locatorOf>;
  readonly #placements: Placement[] = [];

  constructor(diff: Diff, config: Config) {
    this.#diff = diff;
    this.#config = config;
    this.#layout = new Layout(diff);
    this.#locator = locatorOf(diff);
  }

  /** Gives what places that session's findings in the change. */
  add(edits: Edits): Locate {
    const placement = placementOf(edits, this.#layout);
    this.#placements.push(placement);
    return this.#locator(
      placement.pathOf,
      edits.files.map(({ path }) => path),
    );
  }

  /** Places findings that name the repository's own files. */
  get locate(): Locate {
    return this.#locator();
  }

  /** The files alone, for a run in which no rule is to judge them. */
  list(): Reviewed {
    const { files } = findChanges(this.#diff, this.#layout, this.#placements);
    return { ...listingOf(files, new Map(), this.#config), results: [], diagnostics: unlistedNote(this.#diff) };
  }

  async judge({ required, plans: given, authorship }: Demands): Promise<Reviewed> {
    const config = this.#config;
    const found = findChanges(this.#diff, this.#layout, this.#placements);
    const { diff } = found;
    const facts = { ...found, source: await sourceOf(diff) };
    const { plans, diagnostics } = await plansOfRun(config.plans, given, facts);
    const { results, outcomes } = this.#check(facts, { required, plans });
    const edits = this.#placements.map((placement) => placement.edits);
    const unwritten = authorship ? await judgeUnwritten({ diff, edits, authorship }, config.passThreshold) : [];
    return {
      ...listingOf(facts.files, new Map(outcomes.flatMap(({ depths = [] }) => [...depths])), config),
      results: [...unwritten, ...results],
      diagnostics: [...unlistedNote(diff), ...diagnostics, ...outcomes.flatMap((each) => each.diagnostics ?? [])],
    };
  }

  #check(facts: ChangeFacts, context: ChangeContext): { results: Result[]; outcomes: ChangeOutcome[] } {
    const config = this.#config;
    const outcomes: ChangeOutcome[] = [];
    const rules = planRules(config, null).flatMap((settings) => {
      const outcome = settings.rule.checkChanges?.(facts, settings.options, context);
      if (!outcome) return [];
      outcomes.push(outcome);
      return checkedRule(
        settings,
        outcome.checks,
        violationsOf(outcome.findings, settings, SCOPE, config, this.locate),
      );
    });
    return { results: resultsOfRun('changes', rules, thresholdOf(config)), outcomes };
  }
}

/** A threshold that was raised with sessions in mind must not make an error of a warning about a file. */
function thresholdOf({ passThreshold, preset, ruleLayers }: Config): number {
  const isAskedFor = ruleLayers.some((layer) => layer[verification.id] !== undefined);
  return isAskedFor ? passThreshold : Math.min(passThreshold, PRESETS[preset].pass_threshold);
}

function unlistedNote({ files, unlisted }: Diff): Diagnostic[] {
  if (unlisted === 0) return [];
  const [listed, all] = [files.length, files.length + unlisted].map((count) => count.toLocaleString('en-US'));
  const message = `Only ${listed} of the ${all} changed files were judged, since GitHub lists no more. Split the pull request, or judge it with \`check --base\`.`;
  return [{ severity: 'warning', file: null, message }];
}
