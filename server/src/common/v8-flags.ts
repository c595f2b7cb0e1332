/**
 * A check is short, and so is the answer to a keystroke: it pays to compile each pattern once and not twice, to grow
 * the heap in fewer steps, and to get plainer optimised code sooner.
 */
export const QUICK_START_FLAGS = '--no-regexp-tier-up --semi-space-growth-factor=16 --no-turbo-inlining';
export const DEFAULT_FLAGS = '--regexp-tier-up --semi-space-growth-factor=2 --turbo-inlining';

/**
 * The first scan would teach V8 that parses last, and to put each keystroke's straight into the old heap. It would also
 * let the garbage of an hour's typing grow to several times the live heap before collecting it.
 */
export const SERVER_FLAGS = `${QUICK_START_FLAGS} --no-allocation-site-pretenuring --heap-growing-percent=50`;
