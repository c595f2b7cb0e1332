import type { Rule } from '../rule';
import { missingFile } from './missing-file';

export const skillRules: readonly Rule[] = [missingFile];
