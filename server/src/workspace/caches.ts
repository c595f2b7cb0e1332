import { getOrCompute } from '../common/memo';
import type { Workspace } from './workspace';

type Query<Key extends readonly string[], Value> = (workspace: Workspace, ...key: Key) => Value;

/** One level for each part of a key, since joining long paths into one string costs more than the look-up. */
interface Slot<Value> {
  deeper?: Map<string, Slot<Value>>;
  isFilled: boolean;
  value?: Value;
}

function emptySlot<Value>(): Slot<Value> {
  return { deeper: undefined, isFilled: false, value: undefined };
}

let queryCount = 0;

function cachedUntil(lifetime: 'revision' | 'layout') {
  return <Key extends readonly string[], Value>(compute: Query<Key, Value>): Query<Key, Value> => {
    const place = queryCount++;
    return (workspace, ...key) => {
      const results = workspace[lifetime];
      results[place] ??= emptySlot();
      let slot = results[place] as Slot<Value>;
      for (let part = 0; part < key.length; part++) {
        slot.deeper ??= new Map();
        slot = getOrCompute(slot.deeper, key[part] as string, emptySlot<Value>);
      }
      if (!slot.isFilled) {
        slot.value = compute(workspace, ...key);
        slot.isFilled = true;
      }
      return slot.value as Value;
    };
  };
}

/** Caches a query until anything changes. */
export const perRevision = cachedUntil('revision');

/** Caches a query that reads no context file's text, only names and our configuration, so it survives typing. */
export const perLayout = cachedUntil('layout');
