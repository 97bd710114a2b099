// OpenCode calls every export of a plugin's module, so this one has no other.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { type Fields, fieldsOf, textOf } from '../transcripts/json/value.ts';
import { Calls } from './calls.ts';
import { tellPerson } from './client.ts';
import { Dialogs } from './dialogs.ts';
import { faultIn } from './fault.ts';
import type { Hooks, PluginInput } from './host.ts';
import { Project } from './project.ts';
import { toolsFor } from './tools.ts';
import { Turns } from './turns.ts';

/** The live guard, as an OpenCode plugin. */
export async function AgentGovernance(input: PluginInput): Promise<Hooks> {
  const project = new Project(input, cacheFolder());
  const dialogs = new Dialogs(project);
  const calls = new Calls(project, dialogs);
  const turns = new Turns(project);

  const listeners = new Map<string, (properties: Fields) => Promise<void> | void>([
    ['message.updated', ({ info }) => project.noteMessage(fieldsOf(info))],
    ['message.part.updated', ({ part }) => calls.noteProgress(fieldsOf(part))],
    ['permission.asked', (request) => dialogs.asked(request)],
    ['permission.replied', (reply) => dialogs.replied(reply)],
    ['session.idle', ({ sessionID }) => turns.idle(textOf(sessionID))],
  ]);

  async function reporting(step: string, work: () => Promise<void> | void): Promise<void> {
    try {
      await work();
    } catch (error) {
      await tellPerson(input.client, faultIn(step, error));
    }
  }

  return {
    'tool.execute.before': (call, { args }) => calls.before(call, args),
    // A command's subagent that failed has no result.
    'tool.execute.after': (call, result) => calls.after(call, call.args, result ?? {}),
    'chat.message': ({ sessionID }, message) =>
      reporting('screen the prompt', () => turns.prompted(sessionID, message)),
    event: ({ event: { type, properties } }) =>
      reporting(`handle ${type}`, () => listeners.get(type)?.(fieldsOf(properties))),
    tool: toolsFor(project),
  };
}

/** The running program is OpenCode, so it is the folder's name that tells one build of the plugin from another. */
function cacheFolder(): string {
  return join(__dirname, '.cache', `opencode-${statSync(__filename).ctimeMs}`);
}
