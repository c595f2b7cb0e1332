import type { Rule } from '../rule';
import { budget } from './budget';
import { cut } from './cut';

export const sizeRules: readonly Rule[] = [budget, cut];
