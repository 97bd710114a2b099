import type { Opening } from './opening.ts';
import type { ArtifactReader } from './reader.ts';
import { auditLog } from './readers/audit-log.ts';
import { ctrf } from './readers/ctrf.ts';
import { evalResults } from './readers/eval-results.ts';
import { junit } from './readers/junit.ts';
import { planChallenge } from './readers/plan-challenge.ts';
import { planCheck } from './readers/plan-check.ts';
import { sarif } from './readers/sarif.ts';
import { validationReport } from './readers/validation-report.ts';
import { validatorReport } from './readers/validator-report.ts';
import { verification } from './readers/verification.ts';

/** The first that recognises a file reads it. */
const READERS: ArtifactReader[] = [
  junit,
  ctrf,
  sarif,
  evalResults,
  auditLog,
  validationReport,
  planChallenge,
  planCheck,
  verification,
  validatorReport,
];

export function readerOf(opening: Opening): ArtifactReader | undefined {
  return READERS.find((reader) => reader.recognises(opening));
}
