import { InputError } from '../input/diagnostic.ts';
import { suggest } from '../input/suggest.ts';
import { parsePercent } from './percent.ts';
import { PRESET_NAMES, type PresetName } from './presets.ts';

/** What a flag or an Action's input says, as it was typed. It beats the config file. */
export interface Overrides {
  preset?: string;
  passThreshold?: string | number;
  /** The repository's, where the caller knows it. */
  defaultBranch?: string | null;
}

export function presetOverride({ preset }: Overrides): PresetName | undefined {
  if (!preset) return undefined;
  const name = PRESET_NAMES.find((candidate) => candidate === preset.trim().toLowerCase());
  if (!name) throw new InputError(`preset: There is no preset "${preset}". ${suggest(preset, PRESET_NAMES)}`);
  return name;
}

export function thresholdOverride({ passThreshold }: Overrides): number | undefined {
  if (passThreshold === undefined || passThreshold === '') return undefined;
  const percent = parsePercent(passThreshold);
  if (typeof percent !== 'number') throw new InputError(`pass-threshold: ${percent.problem}`);
  return percent;
}
