/** What shows which task a prompt is about. */
export interface Topic {
    /** Such as `task 2`. */
    number: string | null;
    isAnotherTry: boolean;
    /** Only for comparing with another prompt's: a record gives each word a number in its place. */
    words: readonly (string | number)[];
}
export declare function topicOf(prompt: string): Topic;
