const FEWEST_ADDITIONS = 256;

/**
 * A map whose entries come and go by the thousand each second. V8 links each table that a `Map` has outgrown to the
 * next, so once one is old, all later ones and their entries outlive every minor collection. Starting a new `Map`
 * now and then breaks that chain.
 */
export class BusyMap<Key, Value> {
  #map = new Map<Key, Value>();
  #additions = 0;

  get(key: Key): Value | undefined {
    return this.#map.get(key);
  }

  has(key: Key): boolean {
    return this.#map.has(key);
  }

  /** Not while iterating. */
  set(key: Key, value: Value): void {
    if (++this.#additions > Math.max(FEWEST_ADDITIONS, this.#map.size)) {
      this.#map = new Map(this.#map);
      this.#additions = 0;
    }
    this.#map.set(key, value);
  }

  delete(key: Key): void {
    this.#map.delete(key);
  }

  values(): MapIterator<Value> {
    return this.#map.values();
  }

  [Symbol.iterator](): MapIterator<[Key, Value]> {
    return this.#map.entries();
  }
}
