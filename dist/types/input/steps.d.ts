/** Work that pauses between its stages. */
export type Steps<Result> = Generator<void, Result>;
export declare function finish<Result>(steps: Steps<Result>): Result;
/** As `finish`, but waits its turn at each pause. Works that are started together then go through each stage together. */
export declare function finishInTurns<Result>(steps: Steps<Result>): Promise<Result>;
