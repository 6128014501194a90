import { z } from 'zod';

// Storage can be blocked, full or hold anything, and none of that may stop a game.
export function read<T>(key: string, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.parse(JSON.parse(localStorage.getItem(`kanly:${key}`) ?? ''));
  } catch {
    return undefined;
  }
}

export function write(key: string, value: unknown): void {
  try {
    localStorage.setItem(`kanly:${key}`, JSON.stringify(value));
  } catch {
    // It is only a convenience that is lost.
  }
}

export function lastName(): string {
  return read('name', z.string()) ?? '';
}

export function rememberName(name: string): void {
  write('name', name);
}
