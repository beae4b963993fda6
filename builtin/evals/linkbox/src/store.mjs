import { randomBytes } from 'node:crypto';

export class Store {
  links = new Map();

  /** `ttl` is in milliseconds, and 0 means that links never expire. */
  constructor(ttl, now = Date.now) {
    this.ttl = ttl;
    this.now = now;
  }

  create(owner, target) {
    const slug = randomBytes(9).toString('base64url');
    const link = { slug, owner, target, hits: 0, expires: this.ttl ? this.now() + this.ttl : null };
    this.links.set(slug, link);
    return link;
  }

  get(slug) {
    const link = this.links.get(slug);
    if (link && link.expires !== null && link.expires <= this.now()) return undefined;
    return link;
  }

  ownedBy(owner) {
    return [...this.links.values()].filter((link) => link.owner === owner && this.get(link.slug));
  }

  remove(slug) {
    this.links.delete(slug);
  }
}
