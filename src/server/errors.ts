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
  return new ApiError('unavailable', 'The server cannot reach its storage. Try again in a moment.', { cause });
}

/** For a query, whose failure is no fault of the request. */
export function reach<T>(query: Promise<T>): Promise<T> {
  return query.catch((cause: unknown) => Promise.reject(unavailable(cause)));
}

/** A wrong room code or key. Each address may make only so many. */
export class Miss extends ApiError {}

export function noSuchRoom(): Miss {
  return new Miss('not-found', 'There is no room with that code.');
}

/** Why the server cannot start, as one line for its host. */
export class StartupError extends Error {}
