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

/** Why the server cannot start, as one line for its host. */
export class StartupError extends Error {}
