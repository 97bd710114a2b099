import { describeUpload } from '../github/artifacts/list.ts';
import type { Saved } from '../github/artifacts/save.ts';
import { attempt, type Diagnostic } from '../input/diagnostic.ts';
import { Catalogue, unusable } from '../transcripts/catalogue.ts';
import { READERS } from '../transcripts/registry.ts';
import { type SourceFile, sourceFile } from '../transcripts/source-file.ts';
import { hostsOf, isSideFile } from '../transcripts/transcripts.ts';
import { isArtifact } from '../validation/artifacts.ts';

export interface Sorted {
  transcripts: SourceFile[];
  validation: string[];
}

/** Sorts downloaded files by content. An artifact with nothing to judge is an error, as its session may have been lost. */
export function sortFiles(saved: Saved[], root: string, diagnostics: Diagnostic[]): Sorted {
  const sorted: Sorted = { transcripts: [], validation: [] };
  const catalogue = new Catalogue(READERS);
  const hosts = hostsOf(READERS);
  const accountedFor = () => sorted.transcripts.length + sorted.validation.length + diagnostics.length;

  function sort(file: SourceFile): void {
    const kind = catalogue.add(file);
    if (kind === 'transcript') sorted.transcripts.push(file);
    // A tool's saved output may be a test report that the agent has since put right.
    else if (kind === 'audit_log' || (isArtifact(file.path, file.name) && !isSideFile(file)))
      sorted.validation.push(file.path);
    else if (kind !== 'other') throw unusable(file, kind, hosts);
  }

  for (const { upload, paths } of saved) {
    const before = accountedFor();
    for (const path of paths) attempt(diagnostics, () => sort(sourceFile(path, root)));
    if (accountedFor() > before) continue;
    const message =
      `The ${describeUpload(upload)} holds no transcript in a known form (${hosts}) and no validation artifact. ` +
      'Check the upload’s `path` and `include-hidden-files`, or leave it out of `artifacts`.';
    diagnostics.push({ severity: 'error', file: null, message });
  }
  return sorted;
}
