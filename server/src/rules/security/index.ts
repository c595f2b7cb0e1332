import type { Rule } from '../rule';
import { commentOrder } from './comment-order';
import { credential } from './credential';
import { injection } from './injection';
import { invisibleText } from './invisible-text';
import { protectedFile } from './protected-file';
import { roleSwitch } from './role-switch';

export const securityRules: readonly Rule[] = [
  commentOrder,
  credential,
  injection,
  invisibleText,
  protectedFile,
  roleSwitch,
];
