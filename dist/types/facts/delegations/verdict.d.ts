export interface Verdict {
    verdict: 'passed' | 'issues';
    /** The sentence that gives it. */
    text: string;
}
/** What a checker's report concludes; null where it does not say. A stated verdict outweighs the prose round it. */
export declare function verdictOf(report: string): Verdict | null;
