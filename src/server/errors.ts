import type { ErrorCode } from '../protocol';

/** A request that was turned down and changed nothing. Its message is shown to the player; its cause is only logged. */
export class ApiError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
    this.name = 'ApiError';
  }
}

export class Repeated extends ApiError {
  constructor(readonly room: string) {
    super('repeated', 'This request has already been carried out.');
  }
}

export function unavailable(cause: unknown): ApiError {
  return new ApiError('unavailable', 'The server cannot use its storage just now. Try again in a moment.', { cause });
}

/** For a query, whose failure is no fault of the request. */
export function reach<T>(query: Promise<T>): Promise<T> {
  return query.catch((cause: unknown) => Promise.reject(cause instanceof ApiError ? cause : unavailable(cause)));
}

/** What is stored of a room is not what was written. Its cause says which part. */
export class Damaged extends ApiError {
  constructor(cause: unknown) {
    super('damaged', "This room's saved data is damaged. The server's admin can restore it from a backup.", { cause });
  }
}

/** A wrong room code or key. Each address may make only so many. */
export class Miss extends ApiError {}

export function noSuchRoom(): Miss {
  return new Miss('not-found', 'There is no room with that code.');
}

/** Why a database or a backup cannot be used, as one line for the host. */
export class StorageError extends Error {}

/** What went wrong underneath. */
export function rootOf(error: unknown): unknown {
  if (error instanceof ApiError && error.cause) return rootOf(error.cause);
  // A host with several addresses fails once for each.
  return error instanceof AggregateError ? rootOf(error.errors[0]) : error;
}

/** For the host, and never for a player. */
export function reasonOf(error: unknown): string {
  const root = rootOf(error);
  return root instanceof Error ? root.message : String(root);
}
