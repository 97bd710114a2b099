import { InputError } from '../input/diagnostic.ts';
import { fieldsOf, stringOf } from '../transcripts/json/value.ts';
import type { Client, Reply } from './host.ts';

export const NAME = 'agent-governance';

/** `wanted` completes "OpenCode could not". */
export async function dataOf(request: Promise<Reply>, wanted: string): Promise<unknown> {
  const { data, error } = await request;
  if (error === undefined) return data;
  const cause = stringOf(fieldsOf(fieldsOf(error).data).message) ?? JSON.stringify(error);
  throw new InputError(`OpenCode could not ${wanted} (${cause}). Try again, and restart OpenCode if it goes on.`);
}

/** A toast where there is a screen, and always a line in OpenCode's log. It never rejects. */
export async function tellPerson(client: Client, message: string): Promise<void> {
  await Promise.allSettled([
    client.tui.showToast({ body: { title: NAME, message, variant: 'warning' } }),
    client.app.log({ body: { service: NAME, level: 'warn', message } }),
  ]);
}
