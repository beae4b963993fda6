repository: ../linkbox
title: Name the expiry check
body: |
  No change in behaviour. `ownedBy` no longer looks each link up again.
diff: |
  --- a/src/store.mjs
  +++ b/src/store.mjs
  @@ -19,10 +19,13 @@
     get(slug) {
       const link = this.links.get(slug);
  -    if (link && link.expires !== null && link.expires <= this.now()) return undefined;
  -    return link;
  +    return link && this.#isLive(link) ? link : undefined;
  +  }
  +
  +  #isLive({ expires }) {
  +    return expires === null || expires > this.now();
     }

     ownedBy(owner) {
  -    return [...this.links.values()].filter((link) => link.owner === owner && this.get(link.slug));
  +    return [...this.links.values()].filter((link) => link.owner === owner && this.#isLive(link));
     }

expect:
  verdict: approve
  findings: []
