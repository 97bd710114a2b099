import * as z from 'zod';
import { RULES } from '../../rules/registry.ts';
import { configSchema } from './config.ts';

/** What editors check a config against: schemas/config.schema.json. */
export function configJsonSchema(): object {
  const schema = z.toJSONSchema(configSchema(RULES), { io: 'input', target: 'draft-7' });
  const { properties: rules } = (schema.properties as { rules: { properties: Record<string, object> } }).rules;
  for (const { id } of RULES) rules[id.replaceAll('_', '-')] ??= { $ref: `#/properties/rules/properties/${id}` };
  // A config's custom rules are named here too, by ids that no schema can know.
  delete (schema.properties as { rules: { additionalProperties?: unknown } }).rules.additionalProperties;
  return { title: 'agent-governance config', ...schema };
}
