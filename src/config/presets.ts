import recommended from '../../rules/recommended.yml';
import strict from '../../rules/strict.yml';
import type { RuleLayer } from './config.ts';

interface Preset {
  pass_threshold: number;
  rules: RuleLayer;
}

export const PRESET_NAMES = ['recommended', 'strict'] as const;

export type PresetName = (typeof PRESET_NAMES)[number];

export const PRESETS = { recommended, strict } as Record<PresetName, Preset>;
