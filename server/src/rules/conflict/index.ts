import type { Rule } from '../rule';
import { contradiction } from './contradiction';

export const conflictRules: readonly Rule[] = [contradiction];
