repository: ../linkbox
title: Allow a chosen slug
body: |
  So that links can be read aloud, such as /standup.
diff: |
  --- a/src/api.mjs
  +++ b/src/api.mjs
  @@ -4,8 +4,9 @@
   }

  -export function createLink({ store, limiter }, user, { target }) {
  +export function createLink({ store, limiter }, user, { target, slug }) {
  +  if (slug !== undefined && !(typeof slug === 'string' && /^[\w-]{3,40}$/.test(slug))) return { status: 400 };
     if (!isWebAddress(target)) return { status: 400 };
     if (!limiter.allow(user)) return { status: 429 };
  -  return { status: 201, body: store.create(user, target) };
  +  return { status: 201, body: store.create(user, target, slug) };
   }

  --- a/src/store.mjs
  +++ b/src/store.mjs
  @@ -10,6 +10,5 @@
     }

  -  create(owner, target) {
  -    const slug = randomBytes(9).toString('base64url');
  +  create(owner, target, slug = randomBytes(9).toString('base64url')) {
       const link = { slug, owner, target, hits: 0, expires: this.ttl ? this.now() + this.ttl : null };
       this.links.set(slug, link);
expect:
  verdict: request-changes
  findings:
    - file: src/api.mjs
      line: 6
      to: 10
      note: A slug that is taken replaces someone else's link.
