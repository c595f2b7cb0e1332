import { uniqueBy } from '../../common/collections';
import type { Load } from '../agent';

/** A file may be met several times. If it loads once it is not skipped, and otherwise its first skip stands. */
export function settled({ loaded, skipped, faults }: Load): Load {
  const sent = new Set(loaded.map(({ path }) => path));
  return {
    loaded,
    skipped: uniqueBy(skipped, ({ path }) => path).filter(({ path }) => !sent.has(path)),
    faults: uniqueBy(faults, ({ path, span, detail }) => `${path}\0${span.start}\0${detail.en}`),
  };
}
