import { getOrCompute } from '../common/memo';
import type { Workspace } from './workspace';

type Query<Key extends readonly string[], Value> = (workspace: Workspace, ...key: Key) => Value;

function cachedUntil(lifetime: 'revision' | 'layout') {
  return <Key extends readonly string[], Value>(compute: Query<Key, Value>): Query<Key, Value> => {
    const results = new WeakMap<object, Map<string, Value>>();
    return (workspace, ...key) => {
      const current = getOrCompute(results, workspace[lifetime], () => new Map<string, Value>());
      const id = key.length === 1 ? (key[0] as string) : key.join('\0');
      return getOrCompute(current, id, () => compute(workspace, ...key));
    };
  };
}

/** Caches a query until anything changes. */
export const perRevision = cachedUntil('revision');

/** Caches a query that reads no context file's text, only names and our configuration, so it survives typing. */
export const perLayout = cachedUntil('layout');
