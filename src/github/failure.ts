import { InputError } from '../input/diagnostic.ts';

/** A line of a workflow's `permissions:`. */
export type Permission = `${'actions' | 'checks' | 'contents' | 'pull-requests' | 'statuses'}: ${'read' | 'write'}`;

/** A request that failed, which says nothing about the thing that was asked for. */
export class ApiError extends InputError {}

/** The same request may succeed later. */
export class OutageError extends ApiError {}

class DeniedError extends ApiError {
  readonly task: string;
  readonly needs: Permission;

  constructor(task: string, needs: Permission) {
    super(describeDenials([{ task, needs }]));
    this.task = task;
    this.needs = needs;
  }
}

export class CutShortError extends Error {}

interface Refusal extends Error {
  status: number;
  response: { headers: Record<string, string | number | undefined> };
}

/** Octokit also gives a status to a request that was never answered, so the response is what tells them apart. */
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && 'status' in error && 'response' in error && error.response !== undefined;
}

interface QueryResponse extends Pick<Refusal['response'], 'headers'> {
  data?: { errors?: { type?: string; message: string }[] };
}

const STATUS_OF_TYPE: Record<string, number> = { FORBIDDEN: 403, INSUFFICIENT_SCOPES: 403, NOT_FOUND: 404 };

/** GraphQL refuses with the status 200. Given the status that REST would use, its refusal is handled like any other. */
export function throwRefusalIn(response: QueryResponse): void {
  const [first] = response.data?.errors ?? [];
  if (!first) return;
  const refusal = Object.assign(new Error(first.message), { status: 403, response });
  if (!isRateLimit(refusal)) refusal.status = STATUS_OF_TYPE[first.type ?? ''] ?? 422;
  throw refusal;
}

export function isRateLimit({ status, message, response: { headers } }: Refusal): boolean {
  if (status !== 403) return status === 429;
  return headers['x-ratelimit-remaining'] === '0' || 'retry-after' in headers || /rate limit/i.test(message);
}

/** Whether the same request might succeed later. */
export function isTransient(error: unknown): error is Error {
  if (isUnsupported(error)) return false;
  if (isRefusal(error)) return error.status >= 500 || error.status === 408 || isRateLimit(error);
  return error instanceof CutShortError || (error instanceof Error && 'status' in error);
}

export function isNotFound(error: unknown): boolean {
  return isRefusal(error) && error.status === 404;
}

/** The server has no such API. github.com never says this, so an outage there cannot be taken for it. */
export function isUnsupported(error: unknown): boolean {
  return isRefusal(error) && error.status === 501;
}

/** What the request gives, or null on a server that has no such API. */
export function ifSupported<T>(request: Promise<T>): Promise<T | null> {
  return request.catch((error: unknown) => {
    if (isUnsupported(error)) return null;
    throw error;
  });
}

/** The token may not do this. A rate limit has the same status, and is not meant. */
export function isDenied(error: unknown): boolean {
  return isRefusal(error) && error.status === 403 && !isRateLimit(error);
}

/** Runs API calls, and turns their failure into an error that says what could not be done and how to mend it. */
export async function attempt<T>(task: string, needs: Permission, calls: () => Promise<T>): Promise<T> {
  try {
    return await calls();
  } catch (error) {
    if (isDenied(error)) throw new DeniedError(task, needs);
    throw new (isTransient(error) ? OutageError : ApiError)(`Could not ${task}. ${causeOf(error, needs)}`);
  }
}

/** A message for each failure, but one for all that the token may not do, since they have one cause. */
export function describeFailures(errors: unknown[]): string[] {
  const denials = errors.filter((error) => error instanceof DeniedError);
  const others = errors.filter((error) => !(error instanceof DeniedError)).map(messageOf);
  return denials.length > 0 ? [describeDenials(denials), ...others] : others;
}

function causeOf(error: unknown, needs: Permission): string {
  if (error instanceof InputError) return error.message;
  if (!isRefusal(error)) return `GitHub did not answer (${briefly(error)}). Run the job again.`;
  if (isRateLimit(error)) return 'The token has reached GitHub’s rate limit. Run the job again later.';
  if (error.status === 401) return 'GitHub rejected the token. Check that the input `github-token` has not expired.';
  if (error.status === 404) return `GitHub answered 404: it does not exist, or the token lacks \`${needs}\`.`;
  if (isUnsupported(error)) return 'The server answered 501: it has no such API.';
  if (error.status >= 500) return `GitHub answered ${error.status}. Run the job again.`;
  return `GitHub answered ${error.status} (${briefly(error)}).`;
}

function describeDenials(denials: { task: string; needs: Permission }[]): string {
  const tasks = denials.map(({ task }) => task).join(' or ');
  const lacking = [...new Set(denials.map(({ needs }) => needs))];
  const names = lacking.map((needs) => `\`${needs}\``).join(' and ');
  const advice = `Could not ${tasks}. The token lacks ${names}: add that to the job’s \`permissions\`.`;
  if (lacking.every((needs) => needs.endsWith('read'))) return advice;
  const personal = lacking.includes('checks: write') ? ' A personal access token cannot create checks.' : '';
  return `${advice} On a pull request from a fork the token is read-only whatever they say.${personal}`;
}

/** A proxy's refusal can be a whole page of HTML. */
function briefly(error: unknown): string {
  return messageOf(error).slice(0, 200).replace(/\s+/g, ' ');
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
