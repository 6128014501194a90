import type { FastifyInstance } from 'fastify';
import { ApiError } from '../errors';

const UTF_8 = new TextDecoder('utf-8', { fatal: true });

/** Windows tools save a file as UTF-16 or add a byte order mark. */
function decode(bytes: Buffer): string {
  const mark = bytes.toString('hex', 0, 2);
  const encoding = mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : null;
  return (encoding ? new TextDecoder(encoding, { fatal: true }) : UTF_8).decode(bytes);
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
