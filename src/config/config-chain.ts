import { posix } from 'node:path';
import * as z from 'zod';
import { InputError } from '../input/diagnostic.ts';
import { MAX_CONFIG_FILES } from '../input/limits.ts';
import { type CustomRuleDefinition, customRule } from '../rules/custom/custom-rule.ts';
import type { Rule } from '../rules/rule.ts';
import type { RuleLayer } from './config.ts';
import { importAgentConfig } from './imports/agent-config.ts';
import { fileKindOf } from './imports/file-kind.ts';
import { importToolkitPolicy } from './imports/toolkit-policy.ts';
import { type Layer, mergeLayers } from './layer.ts';
import { PRESET_NAMES } from './presets.ts';
import { configSchema, extendsSchema, type Settings } from './schema/config.ts';
import { customRulesSchema } from './schema/custom-rules.ts';
import { slipsIn } from './slips.ts';
import type { ConfigSource } from './source.ts';
import { YamlFile } from './yaml-file.ts';

/** Reads a config and all that it extends, each file after those that it builds on. */
export class ConfigChain {
  layer: Layer = {};
  readonly files = new Set<string>();
  readonly caseLists: { items: NonNullable<Settings['test_cases']>; file: YamlFile }[] = [];
  readonly #source: ConfigSource;
  readonly #givenRules: readonly Rule[];
  readonly #customRules = new Map<string, CustomRuleDefinition>();

  constructor(source: ConfigSource, rules: readonly Rule[]) {
    this.#source = source;
    this.#givenRules = rules;
  }

  get rules(): Rule[] {
    return [...this.#givenRules, ...this.customRules.map(customRule)];
  }

  get customRules(): CustomRuleDefinition[] {
    return [...this.#customRules.values()];
  }

  /** `trail` holds the files that led to this one. */
  async add(file: YamlFile, trail: string[] = []): Promise<void> {
    this.files.add(file.path);
    const kind = fileKindOf(file);
    if (kind === 'toolkit_policy') this.#lay(importToolkitPolicy(file));
    else if (kind === 'agent_config') {
      const { layer, casePaths } = await importAgentConfig(file, this.rules, this.#source);
      this.#lay(layer);
      this.caseLists.push({ items: casePaths, file });
    } else await this.#addOwn(file, [...trail, normal(file.path)]);
  }

  async #addOwn(file: YamlFile, trail: string[]): Promise<void> {
    // A faulty `extends` is reported below, together with the file's other faults.
    for (const name of z.object({ extends: extendsSchema }).safeParse(file.data).data?.extends ?? []) {
      const preset = PRESET_NAMES.find((each) => each === name);
      if (preset) this.#lay({ preset });
      else await this.#addParent(name, file, trail);
    }
    const criticality = this.#addCustomRules(file);
    const inheritedIds = this.layer.policy?.entries?.map(({ id }) => id);
    const schema = configSchema(this.rules, inheritedIds);
    const { rules, phrases, test_cases, ...settings } = file.validate(schema);
    const ruleLayers = [...criticality, rules ?? {}];
    this.#lay({ ...settings, ruleLayers, phraseChanges: phrases && [phrases], diagnostics: slipsIn(file, schema) });
    this.caseLists.push({ items: test_cases ?? [], file });
  }

  async #addParent(name: string, child: YamlFile, trail: string[]): Promise<void> {
    const fault = (message: string) => new InputError([child.faultAt(['extends'], message)]);
    const paths = placesOf(normal(name), normal(child.path));
    for (const path of paths) {
      if (trail.includes(path)) {
        throw fault(`These files extend each other: ${[...trail, path].join(' → ')}. Remove one of the links.`);
      }
      // Laid a second time, a shared base would undo what the files between have changed.
      if (this.files.has(path)) return;
      if (this.files.size >= MAX_CONFIG_FILES)
        throw fault(`A config may be made of ${MAX_CONFIG_FILES} files at most. Join some.`);
      const text = await this.#source.read(path);
      if (text !== null) return this.add(new YamlFile(path, text), trail);
    }
    throw fault(`There is no file "${name}". Searched: ${paths.join(', ')}. Correct the path, or remove it.`);
  }

  /** They come first, since the rest of the file may name them. Returns the settings that they carry. */
  #addCustomRules(file: YamlFile): RuleLayer[] {
    const schema = z.object({ custom_rules: customRulesSchema(this.#givenRules).optional() });
    return (file.validate(schema).custom_rules ?? []).map((definition) => {
      this.#customRules.set(definition.id, definition);
      return { [definition.id]: { critical: definition.critical } };
    });
  }

  #lay(layer: Layer): void {
    this.layer = mergeLayers(this.layer, layer);
  }
}

function normal(path: string): string {
  return posix.normalize(path.replaceAll('\\', '/'));
}

/** Beside the file that names it, else from the root. A namesake in the root is meant rather than the file itself. */
function placesOf(name: string, child: string): string[] {
  const beside = posix.join(posix.dirname(child), name);
  if (posix.isAbsolute(name) || beside === name) return [name];
  return beside === child ? [name, beside] : [beside, name];
}
