import { join } from 'node:path';
import type { Config } from '../../config/config.ts';
import { exportSession } from '../../engine/export.ts';
import { diagnosticsOf } from '../../engine/faults.ts';
import { audited } from '../../engine/sessions/audited.ts';
import { Selection } from '../../engine/sessions/selection.ts';
import { type Diagnostic, describeDiagnostic, InputError, isError } from '../../input/diagnostic.ts';
import { logSafe } from '../../reporters/log-text.ts';
import { redact } from '../../secrets/redact.ts';
import type { Transcripts } from '../../transcripts/transcripts.ts';
import { EXIT } from '../command.ts';
import { writeFile } from '../output.ts';
import { projectConfig, projectTranscripts } from '../project.ts';
import { print, printAside } from '../terminal/print.ts';
import { withProgress } from '../terminal/progress.ts';
import type { ExportArguments } from './export.ts';

const NOTHING = 'There is no transcript to export. A record needs no exporting: give it to `check` as it is.';

/** Prints the path of each record, and returns the exit code. A session that cannot be read does not stop the others. */
export async function runExport({ values, operands, fault }: ExportArguments): Promise<number> {
  if (fault) throw fault;
  if (!values.output) throw new InputError('Say where the records go: --output <folder>.');
  const config = await projectConfig({ config: values.config, testCases: values['test-cases'] });
  const selection = new Selection({ session: values.session, agent: values.agent });
  const job = { folder: values.output, config, selection };
  const { written, faults } = await withProgress(async (counted) =>
    writeRecords(counted(audited(await projectTranscripts(operands))), job),
  );
  print(written.map((path) => `${path}\n`).join(''));
  const all = [...faults, ...selection.faults(written.length === 0)];
  for (const each of all) printAside(`${logSafe(redact(describeDiagnostic(each), config.facts.patterns))}\n`);
  if (all.some(isError)) return EXIT.error;
  if (written.length === 0) throw new InputError(NOTHING);
  return EXIT.pass;
}

async function writeRecords(
  transcripts: Transcripts,
  { folder, config, selection }: { folder: string; config: Config; selection: Selection },
): Promise<{ written: string[]; faults: Diagnostic[] }> {
  const written: string[] = [];
  const faults: Diagnostic[] = [];
  for await (const session of transcripts.sessions) {
    if (!selection.takesSession(session)) continue;
    try {
      const { name, text } = await exportSession(session, config);
      const path = join(folder, name);
      writeFile(path, text, 'record');
      written.push(path);
    } catch (error) {
      faults.push(...diagnosticsOf(error, session.files[0]));
    }
  }
  return { written, faults: [...transcripts.diagnostics, ...faults] };
}
