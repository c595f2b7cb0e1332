import type { Rule } from '../rule';
import { atRules } from './at-rules';

export const referenceRules: readonly Rule[] = [...atRules];
