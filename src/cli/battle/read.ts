import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { UsageError } from '../usage';

export const LIMIT_MIB = 16;
const LIMIT = LIMIT_MIB * 2 ** 20;

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** UTF-8, or the UTF-16 that some Windows programs write. The decoder drops a byte-order mark. */
function decode(bytes: Buffer): string {
  const mark = bytes.subarray(0, 2).toString('hex');
  return new TextDecoder(mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8').decode(bytes);
}

/** The text of a file, or of standard input for `-`. */
export async function readText(file: string): Promise<string> {
  const name = file === '-' ? 'Standard input' : file;
  const tooLarge = new UsageError(`${name} is larger than the limit of ${LIMIT_MIB} MiB. Split it into several files.`);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    if (file !== '-' && (await stat(file)).size > LIMIT) throw tooLarge;
    for await (const chunk of (file === '-' ? process.stdin : createReadStream(file)) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > LIMIT) throw tooLarge;
      chunks.push(chunk);
    }
  } catch (error) {
    if (error === tooLarge) throw error;
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new UsageError(`Cannot read ${name}: ${REASONS[code] ?? message}.`);
  }
  return decode(Buffer.concat(chunks));
}
