import { createHash } from 'node:crypto';
import { asObject } from '../domain/json.js';
import type { Json, Wire } from './wires/wire.js';

/** Says something to every conversation that passes, sub-agents' too, without the runtime's help. */
export class Warning {
  /** The digests of the turns that it has followed, by their place. */
  private readonly places = new Map<number, Set<string>>();

  constructor(
    private readonly wire: Wire,
    private readonly text: string,
  ) {}

  /** Once given it stays where it was, since a history that changes loses the provider's cache. */
  repeatedIn(body: Json): Json | undefined {
    const turns = this.turnsOf(body);
    const place = turns.findIndex((turn, index) => this.places.get(index)?.has(digestOf(turn)));
    return place < 0 ? undefined : this.after(place, body);
  }

  addedTo(body: Json): Json {
    const turns = this.turnsOf(body);
    const place = turns.findLastIndex((turn) => asObject(turn).role !== 'system');
    if (place < 0) return body;
    this.places.set(place, (this.places.get(place) ?? new Set<string>()).add(digestOf(turns[place])));
    return this.after(place, body);
  }

  private after(place: number, body: Json): Json {
    const { wire, text } = this;
    return { ...body, [wire.history]: this.turnsOf(body).toSpliced(place + 1, 0, wire.userTurn(text)) };
  }

  private turnsOf(body: Json): unknown[] {
    const turns = body[this.wire.history];
    return Array.isArray(turns) ? turns : [];
  }
}

/** Clients move their cache marks along, and spell a text as a list of one block only while it has the mark. */
function digestOf(turn: unknown): string {
  const plain = JSON.stringify(turn, (key, value: unknown) => {
    if (key === 'content' && typeof value === 'string') return [{ type: 'text', text: value }];
    return key === 'cache_control' ? undefined : value;
  });
  return createHash('sha256').update(plain).digest('base64');
}
