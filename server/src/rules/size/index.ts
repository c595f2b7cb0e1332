import type { Rule } from '../rule';
import { budget } from './budget';
import { cut } from './cut';
import { startUp } from './start-up';

export const sizeRules: readonly Rule[] = [budget, cut, startUp];
