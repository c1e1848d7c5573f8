// The rules run in the page, and only for the tools that are asked about, so no list waits for them.

import { DEFAULT_HOSTS, isHostId } from '@inspector/hosts/ids';
import { Review, type Reviewed } from '@inspector/checks/hosts/review';
import type { Item } from '@inspector/display/items';

export interface ServerFacts {
  name: string;
  isNamed: boolean;
  instructions: string | undefined;
}

export class Reviewer {
  readonly review: Review;
  readonly #known = new WeakMap<Item, Reviewed>();

  constructor(server: ServerFacts, tools: readonly Item[], profiles: string) {
    this.review = new Review(server, tools, {
      hosts: [...DEFAULT_HOSTS, ...profiles.split(',').filter(isHostId)],
    });
  }

  of(item: Item): Reviewed {
    const reviewed = this.#known.get(item) ?? this.review.definition(item);
    this.#known.set(item, reviewed);
    return reviewed;
  }
}
