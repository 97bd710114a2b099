import type { Opening } from './opening.ts';

const OWN_JUNIT = /^<\?xml[^>]*>\s*<testsuites name="agent-governance"/;
const OWN_SARIF = /^\{[^{]*"runs": \[\s*\{\s*"tool": \{\s*"driver": \{\s*"name": "agent-governance"/;
const OWN_SUMMARY = /^\{\s*"schemaVersion": \d+,\s*"meta": \{[^{]*"run": "[^"]*",\s*"verdict": /;

/** The gate's own report of an earlier run. Judged as an artifact, it would keep a mended failure alive for ever. */
export function isOwnReport({ text }: Opening): boolean {
  return OWN_JUNIT.test(text) || OWN_SARIF.test(text) || OWN_SUMMARY.test(text);
}
