import type { Rule } from '../rule';
import { atBudget } from './at-budget';
import { atCommitCount } from './at-commit-count';
import { atMisread } from './at-misread';
import { atMissing } from './at-missing';
import { atNoRepository } from './at-no-repository';
import { atNotExpanded } from './at-not-expanded';
import { atNotText } from './at-not-text';
import { atOutside } from './at-outside';
import { atProtectedPath } from './at-protected-path';
import { atRange } from './at-range';
import { atSpace } from './at-space';
import { atTooMany } from './at-too-many';
import { atUrl } from './at-url';

/** The rules on `@file:` and its kin, whichever family each belongs to. */
export const atRules: readonly Rule[] = [
  atBudget,
  atCommitCount,
  atMisread,
  atMissing,
  atNoRepository,
  atNotExpanded,
  atNotText,
  atOutside,
  atProtectedPath,
  atRange,
  atSpace,
  atTooMany,
  atUrl,
];
