import type { Rule } from '../rule';
import { expiredRule } from './expired';
import { finishedItemsRule } from './finished-items';
import { formatRule } from './format';
import { limitRule } from './limit';
import { missingCommandRule } from './missing-command';
import { repeatedPitfallRule } from './repeated-pitfall';
import { windowRule } from './window';
import { writableIdentityRule } from './writable-identity';

export const memoryRules: readonly Rule[] = [
  expiredRule,
  finishedItemsRule,
  formatRule,
  limitRule,
  missingCommandRule,
  repeatedPitfallRule,
  windowRule,
  writableIdentityRule,
];
