import type { Source } from '../../workspace/source';
import type { Fault, Listed } from '../agent';

export function skillFaultsOf(_source: Source, _kind: Listed['kind']): readonly Omit<Fault, 'path'>[] {
  return [];
}
