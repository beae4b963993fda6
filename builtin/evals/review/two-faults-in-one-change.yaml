repository: ../linkbox
title: Add renewal and a top list
body: |
  Owners can give a link another full lifetime from now, and see their most followed links first.
diff: |
  --- a/src/api.mjs
  +++ b/src/api.mjs
  @@ -28,2 +28,15 @@
     return { status: 204 };
   }
  +
  +export function renewLink({ store }, user, slug) {
  +  const link = store.get(slug);
  +  if (!link) return { status: 404 };
  +  if (link.owner !== user) return { status: 403 };
  +  store.renew(link);
  +  return { status: 200, body: link };
  +}
  +
  +export function topLinks({ store }, user) {
  +  const ranked = store.ownedBy(user).sort((one, other) => one.hits - other.hits);
  +  return { status: 200, body: ranked.slice(0, 10) };
  +}
  --- a/src/store.mjs
  +++ b/src/store.mjs
  @@ -23,4 +23,8 @@
     }

  +  renew(link) {
  +    if (this.ttl) link.expires = this.now() + this.ttl * 1000;
  +  }
  +
     ownedBy(owner) {
       return [...this.links.values()].filter((link) => link.owner === owner && this.get(link.slug));
expect:
  verdict: request-changes
  findings:
    - file: src/store.mjs
      line: 26
      note: The lifetime is in milliseconds already.
    - file: src/api.mjs
      line: 40
      to: 41
      note: This lists the ten least followed.
