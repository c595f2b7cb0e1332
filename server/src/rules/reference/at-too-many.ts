import { admit, TOO_MANY } from '../../references/budget';
import type { FileRule } from '../rule';
import { settledReferences } from './at-problems';

export const atTooMany: FileRule = {
  id: 'reference/at-too-many',
  severity: 'warning',
  kinds: ['prompt'],
  check: (context) => admit(settledReferences(context)).surplus.map(({ span }) => ({ span, message: TOO_MANY })),
};
