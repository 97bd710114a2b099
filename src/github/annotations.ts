import type { Report } from '../engine/report.ts';
import { annotationText, annotationTitle } from '../reporters/annotation-text.ts';
import { locatedFindingsOf } from '../reporters/placed-findings.ts';

const IN_A_REQUEST = 50;
const LONGEST_TITLE = 255;

export interface Annotation {
  path: string;
  start_line: number;
  end_line: number;
  annotation_level: 'failure' | 'warning';
  title: string;
  message: string;
}

/** A list for each request, errors first. A check is about the head, where a removed line has no place. */
export function annotationBatches(report: Report): Annotation[][] {
  const annotations = locatedFindingsOf(report)
    .filter(({ location }) => location.side === 'head')
    .map((finding): Annotation => {
      const line = finding.location.line ?? 1;
      return {
        path: finding.location.path,
        start_line: line,
        end_line: line,
        annotation_level: finding.first.severity === 'error' ? 'failure' : 'warning',
        title: annotationTitle(finding).slice(0, LONGEST_TITLE),
        message: annotationText(finding, report),
      };
    });
  return Array.from({ length: Math.ceil(annotations.length / IN_A_REQUEST) }, (_, index) =>
    annotations.slice(index * IN_A_REQUEST, (index + 1) * IN_A_REQUEST),
  );
}
