import type { Rule } from '../rule';
import { atRules } from './at-rules';
import { brokenAnchor } from './broken-anchor';
import { brokenImport } from './broken-import';
import { brokenLink } from './broken-link';
import { deadPath } from './dead-path';
import { misreadImport } from './misread-import';
import { missingScript } from './missing-script';

export const referenceRules: readonly Rule[] = [
  ...atRules,
  brokenAnchor,
  brokenImport,
  brokenLink,
  deadPath,
  misreadImport,
  missingScript,
];
