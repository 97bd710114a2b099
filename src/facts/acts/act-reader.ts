import type { Call } from '../../session/event.ts';
import type { Session } from '../../session/session.ts';
import type { Command } from '../../shell/command.ts';
import type { Effect, FileRef, Happened } from '../calls/effect.ts';
import type { FactSettings } from '../settings.ts';

export interface ParsedCall {
  call: Call;
  commands: Command[];
  happened(command: Command): Happened;
  fileOf(path: string, command: Command): FileRef;
}

export interface ActReader {
  effectsOf(parsed: ParsedCall): Effect[];
}

export function createActReader(_session: Session, _settings: FactSettings): ActReader {
  return { effectsOf: () => [] };
}
