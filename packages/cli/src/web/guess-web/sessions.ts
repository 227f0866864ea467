import { randomUUID } from "node:crypto";

export interface SessionLimits {
  idleSeconds: number;
  /** Past this many, the session that has been idle longest is dropped. */
  capacity: number;
  now(): number;
}

/** Visitors' state, in bounded memory. */
export class Sessions<T> {
  /** In order of last use, so that the ones to drop are always at the front. */
  readonly #entries = new Map<string, { state: T; usedAt: number }>();
  readonly #limits: SessionLimits;

  constructor(limits: SessionLimits) {
    this.#limits = limits;
  }

  /** Returns the new session's id. */
  add(state: T): string {
    const id = randomUUID();
    this.#entries.set(id, { state, usedAt: this.#limits.now() });
    this.#prune();
    return id;
  }

  /** Counts as a use of the session. */
  get(id: string): T | undefined {
    this.#prune();
    const entry = this.#entries.get(id);
    if (!entry) return undefined;
    this.#entries.delete(id);
    this.#entries.set(id, { ...entry, usedAt: this.#limits.now() });
    return entry.state;
  }

  #prune(): void {
    const { idleSeconds, capacity, now } = this.#limits;
    for (const [id, { usedAt }] of this.#entries) {
      if (this.#entries.size <= capacity && now() - usedAt < idleSeconds * 1000) return;
      this.#entries.delete(id);
    }
  }
}
