import picomatch from 'picomatch';
import { MAX_GLOB_LENGTH } from './limits';

export type PathTest = (path: string) => boolean;

/** Matches dot files too. An empty or overlong glob matches nothing. */
export function globTest(globs: readonly string[], options: picomatch.PicomatchOptions = {}): PathTest {
  const usable = globs.filter((glob) => glob !== '' && glob.length <= MAX_GLOB_LENGTH);
  if (usable.length === 0) return () => false;
  const matches = picomatch(usable, { dot: true, windows: false, ...options });
  return (path) => matches(path);
}
