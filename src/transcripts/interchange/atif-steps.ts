import { InputError } from '../../input/diagnostic.ts';
import { MAX_DELEGATION_DEPTH } from '../../input/limits.ts';
import type { Call } from '../../session/event.ts';
import type { Place } from '../../session/session.ts';
import { delegateAction } from '../common-tools.ts';
import type { Conversation, Origin } from '../conversation.ts';
import {
  type Fields,
  fieldsOf,
  folderOf,
  isFields,
  numberOf,
  objectsOf,
  stringOf,
  textOf,
  timeOf,
} from '../json/value.ts';
import { Dialogue, textIn } from './dialogue.ts';

interface Setting {
  /** 0 for the main agent. */
  depth: number;
  placeOf(step: number): Place;
  /** The id of the conversation in a file that the trajectory names. */
  idOfFile(path: string): string | undefined;
}

/** One writer gives each result a system step of its own, which names the call only in these words. */
const RESULT_STEP = /^Tool result for (\S+)$/;

export function addTrajectory(trajectory: Fields, conversation: Conversation, setting: Setting): void {
  if (setting.depth > MAX_DELEGATION_DEPTH) {
    throw new InputError(`Subagents nest past the limit of ${MAX_DELEGATION_DEPTH}.`, {
      file: setting.placeOf(0).file,
    });
  }
  new Steps(trajectory, conversation, setting).addAll(objectsOf(trajectory.steps));
  conversation.cost = numberOf(fieldsOf(trajectory.final_metrics).total_cost_usd) || conversation.cost;
}

class Steps {
  readonly #conversation: Conversation;
  readonly #setting: Setting;
  readonly #dialogue: Dialogue;
  readonly #model: string;
  /** The embedded subagents that no call has started yet. */
  readonly #embedded: Map<unknown, Fields>;

  constructor({ agent, subagent_trajectories: embedded }: Fields, conversation: Conversation, setting: Setting) {
    const { model_name: modelName, model, extra } = fieldsOf(agent);
    this.#conversation = conversation;
    this.#setting = setting;
    this.#dialogue = new Dialogue(conversation, setting.depth > 0);
    this.#model = stringOf(modelName ?? model) ?? 'unknown';
    this.#embedded = new Map(
      objectsOf(embedded).map((child) => [child.trajectory_id ?? child.session_id ?? child, child]),
    );
    conversation.workspace = folderOf(fieldsOf(extra).cwd);
  }

  addAll(steps: Fields[]): void {
    this.#conversation.startsMidway = steps.some((step) => step.is_copied_context === true);
    for (const [index, step] of steps.entries()) {
      if (step.is_copied_context === true) continue;
      this.#add(step, { key: `step-${index + 1}`, place: this.#setting.placeOf(index), time: timeOf(step.timestamp) });
    }
    this.#dialogue.finish();
    // Work that no step points to was still done.
    const origin = { key: 'subagent', place: this.#setting.placeOf(steps.length - 1), time: null };
    for (const child of this.#embedded.values()) {
      if (objectsOf(child.steps).some((step) => step.tool_calls)) this.#delegate(this.#handover(origin), child);
    }
  }

  #add(step: Fields, origin: Origin): void {
    const text = textIn(step.message);
    const observation = fieldsOf(step.observation);
    const resultOf = step.source === 'system' ? RESULT_STEP.exec(text)?.[1] : undefined;
    if (step.source === 'user') this.#dialogue.user(origin, text);
    else if (step.source === 'agent') this.#addReply(step, text, origin);
    else if (resultOf) this.#addResult({ ...observation, source_call_id: resultOf, extra: observation.result }, origin);
    else if (fieldsOf(step.extra).context_management) this.#conversation.marker(origin, 'compaction', text);
    else
      for (const result of objectsOf(observation.results)) if (result.source_call_id) this.#addResult(result, origin);
  }

  #addReply(step: Fields, text: string, origin: Origin): void {
    this.#dialogue.agent(origin, text);
    const calls = objectsOf(step.tool_calls).map((call) =>
      this.#dialogue.call(
        origin,
        stringOf(call.tool_call_id ?? call.id),
        textOf(call.function_name ?? call.name),
        call.arguments,
      ),
    );
    const results = objectsOf(fieldsOf(step.observation).results);
    // An agent that types into a terminal gets one screen back for all its commands, which is given to the last.
    if (results.length === 1 && !results[0]?.source_call_id) {
      const last = calls.findLastIndex(({ action }) => action.kind === 'shell');
      for (let earlier = 0; earlier < last; earlier++) this.#dialogue.result(undefined, { text: '' });
    }
    for (const result of results) this.#addResult(result, origin);
    if (isFields(step.metrics)) this.#addUsage(step.metrics, stringOf(step.model_name) ?? this.#model);
  }

  #addResult(result: Fields, origin: Origin): void {
    const extra = fieldsOf(result.extra);
    const isError = extra.is_error === true || extra.tool_result_is_error === true || extra.success === false;
    let call = this.#dialogue.result(stringOf(result.source_call_id), { text: textIn(result.content), isError, extra });
    for (const reference of objectsOf(result.subagent_trajectory_ref)) {
      const id = reference.trajectory_id ?? reference.session_id;
      // A call starts one thread, and keeps what else it is known to have done.
      const isFree = call?.action.kind === 'delegate' || call?.action.kind === 'unknown';
      this.#delegate(
        call && isFree ? call : this.#handover(origin),
        this.#embedded.get(id),
        textOf(reference.trajectory_path),
      );
      this.#embedded.delete(id);
      call = undefined;
    }
  }

  /** Stands for the call, where a subagent was started without one. */
  #handover(origin: Origin): Call {
    const request = { tool: 'subagent', input: {}, action: { kind: 'unknown' } as const, batch: origin.key, cwd: null };
    return Object.assign(this.#conversation.call(origin, request), { status: 'ok' });
  }

  #delegate(call: Call, embedded: Fields | undefined, path = ''): void {
    const action = call.action.kind === 'delegate' ? call.action : undefined;
    const agent = action?.agent || (stringOf(fieldsOf(embedded?.agent).name) ?? 'subagent');
    call.action = delegateAction(agent, action?.prompt);
    const inline = embedded && this.#conversation.subagent(agent, false);
    const setting = { ...this.#setting, depth: this.#setting.depth + 1, placeOf: () => call.place };
    if (embedded && inline) addTrajectory(embedded, inline, setting);
    const child = inline ? undefined : this.#setting.idOfFile(path);
    this.#conversation.delegations.set(call, { callId: call.id, inline, child, unattended: false });
  }

  #addUsage(metrics: Fields, model: string): void {
    const count = (name: string) => numberOf(metrics[name]) ?? 0;
    const conversation = this.#conversation;
    if (count('cost_usd')) conversation.cost = (conversation.cost ?? 0) + count('cost_usd');
    if (metrics.prompt_tokens === undefined) return;
    const cacheRead = count('cached_tokens');
    const input = Math.max(count('prompt_tokens') - cacheRead, 0);
    conversation.usage.push({ model, input, output: count('completion_tokens'), cacheRead, cacheWrite: 0 });
  }
}
