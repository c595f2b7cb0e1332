import type { FileKind } from '../../common/kinds';
import type { Source } from '../../workspace/source';
import type { Fault } from '../agent';

export function textFaultsOf(_source: Source, _kind: FileKind): readonly Omit<Fault, 'path'>[] {
  return [];
}
