import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first of these programs that is on PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const suffix = process.platform === 'win32' ? '.cmd' : '';
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(existsSync);
}
