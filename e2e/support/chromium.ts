import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The browser that CHROMIUM names, by path or by command, or else the first one on the PATH. */
export function findChromium(): string {
  const { CHROMIUM, PATH = '' } = process.env;
  const folders = [...PATH.split(delimiter), ...(CHROMIUM ? ['.'] : [])];
  const names = CHROMIUM ? [CHROMIUM] : NAMES;
  const found = names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find(isProgram);
  if (found) return found;
  throw new Error(
    CHROMIUM
      ? `CHROMIUM is set to "${CHROMIUM}", which is not a program.`
      : `The browser tests need Chromium. Put one of ${NAMES.join(', ')} on the PATH, or set CHROMIUM to its path.`,
  );
}
