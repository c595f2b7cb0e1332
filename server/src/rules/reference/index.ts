import type { Rule } from '../rule';
import { atRules } from './at-rules';
import { brokenAnchor } from './broken-anchor';
import { brokenLink } from './broken-link';
import { deadPath } from './dead-path';
import { missingScript } from './missing-script';

export const referenceRules: readonly Rule[] = [...atRules, brokenAnchor, brokenLink, deadPath, missingScript];
