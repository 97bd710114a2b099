import { extname } from 'node:path';
import { InputError, isError } from '../../input/diagnostic.ts';
import { failedInspection, type Inspection, inspectTranscripts } from '../../inspect/inspect.ts';
import { VIEW_NAMES } from '../../inspect/views.ts';
import { renderDiagnostics, renderInspection } from '../../reporters/inspect/render.ts';
import { renderJson } from '../../reporters/json.ts';
import { EXIT } from '../command.ts';
import { oneOf } from '../flags.ts';
import { writeFile } from '../output.ts';
import { projectConfig, projectTranscripts } from '../project.ts';
import { print, printAside } from '../terminal/print.ts';
import { withProgress } from '../terminal/progress.ts';
import type { InspectArguments } from './inspect.ts';

/** Returns the exit code. */
export async function runInspection(parsed: InspectArguments): Promise<number> {
  const { values, fault } = parsed;
  const render = wantsJson(values) ? renderJson : renderInspection;
  const inspection = await gather(parsed).catch(failedInspection);
  if (values.output && !fault) writeFile(values.output, render(inspection));
  else print(render(inspection));
  printAside(renderDiagnostics(inspection));
  return inspection.diagnostics.some(isError) ? EXIT.error : EXIT.pass;
}

function wantsJson({ format, output }: InspectArguments['values']): boolean {
  if (typeof format === 'string') return oneOf('format', format, ['text', 'json', 'console']) === 'json';
  return typeof output === 'string' && extname(output).toLowerCase() === '.json';
}

async function gather({ values, operands: [typed, ...paths], fault }: InspectArguments): Promise<Inspection> {
  if (fault) throw fault;
  if (typed === undefined) throw new InputError(`Name a view: ${VIEW_NAMES.join(', ')}.`);
  const view = oneOf('view', typed, VIEW_NAMES);
  const config = await projectConfig({ config: values.config });
  const { session, agent } = values;
  return withProgress(async (counted) =>
    inspectTranscripts(view, counted(await projectTranscripts(paths)), config, { session, agent }),
  );
}
