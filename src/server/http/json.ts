import type { FastifyInstance } from 'fastify';
import { ApiError } from '../errors';

/** Windows tools save a file as UTF-16 or add a byte order mark. */
function decode(bytes: Buffer): string {
  const mark = bytes.toString('hex', 0, 2);
  const encoding = mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}

/** Makes JSON the only kind of body. */
export function acceptJson(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('error', 'error');
  const refusal = (): ApiError => new ApiError('malformed', 'That is not whole and valid JSON in UTF-8.');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<Buffer>('application/json', { parseAs: 'buffer' }, (request, bytes, done) => {
    let text: string;
    try {
      text = decode(bytes);
    } catch {
      return done(refusal());
    }
    void parse(request, text, (error, body) => done(error && refusal(), body));
  });
}
