import type { Rule } from '../rule';
import { contradiction } from './contradiction';
import { repeat } from './repeat';

export const conflictRules: readonly Rule[] = [contradiction, repeat];
