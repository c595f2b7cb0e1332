interface Store<Key, Value> {
  get(key: Key): Value | undefined;
  has(key: Key): boolean;
  set(key: Key, value: Value): unknown;
}

export function getOrCompute<Key, Value>(store: Store<Key, Value>, key: Key, compute: (key: Key) => Value): Value {
  const known = store.get(key);
  if (known !== undefined || store.has(key)) return known as Value;
  const value = compute(key);
  store.set(key, value);
  return value;
}

/** Computes once per object. Sources, documents and projects are replaced when they change, so nothing goes stale. */
export function memoize<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const results = new WeakMap<Key, Value>();
  return (key) => getOrCompute(results, key, compute);
}

export function lazy<Value>(compute: () => Value): () => Value {
  let result: { readonly value: Value } | undefined;
  return () => {
    result ??= { value: compute() };
    return result.value;
  };
}
