import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { ERROR_STATUS, type ErrorBody, type ErrorCode, parseCode } from '../../protocol';
import { ApiError, Repeated } from '../errors';

const BY_STATUS: Record<number, [ErrorCode, string]> = {
  403: ['not-found', 'There is nothing at this address.'],
  404: ['not-found', 'There is nothing at this address.'],
  413: ['too-large', 'The request is too large.'],
  415: ['not-json', 'Send the body as application/json.'],
  429: ['too-many', 'Too many requests from your address. Wait a moment.'],
};

function bodyOf(error: FastifyError | ApiError): ErrorBody {
  if (error instanceof Repeated) return { error: error.code, message: error.message, code: error.room };
  if (error instanceof ApiError) return { error: error.code, message: error.message };
  const status = error.statusCode ?? 500;
  // An unforeseen error's own message may quote a secret.
  if (status >= 500)
    return { error: 'fault', message: 'The server could not carry that out, and nothing has changed.' };
  const [code, message] = BY_STATUS[status] ?? ['malformed', error.message];
  return { error: code, message };
}

/** For the log. */
export function about(request: FastifyRequest): { req: FastifyRequest; room?: string } {
  const { code = '' } = (request.params ?? {}) as { code?: string };
  return { req: request, room: parseCode(code) ?? undefined };
}

/** Answers any error with an `ErrorBody`. */
export function refuse(error: FastifyError | ApiError, request: FastifyRequest, reply: FastifyReply): void {
  const body = bodyOf(error);
  const status = ERROR_STATUS[body.error];
  if (status >= 500) request.log.error({ err: error, ...about(request) }, 'A request failed.');
  void reply.code(status).send(body);
}
