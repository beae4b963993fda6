repository: ../linkbox
title: Let an owner read a link's hits
body: |
  Saves fetching the whole list for one number.
diff: |
  --- a/src/api.mjs
  +++ b/src/api.mjs
  @@ -28,2 +28,9 @@
     return { status: 204 };
   }
  +
  +export function linkHits({ store }, user, slug) {
  +  const link = store.get(slug);
  +  if (!link) return { status: 404 };
  +  if (link.owner !== user) return { status: 403 };
  +  return { status: 200, body: { hits: link.hits } };
  +}
  --- a/test/api.mjs
  +++ b/test/api.mjs
  @@ -16,2 +16,11 @@
     assert.equal(api.follow(app, slug).status, 404);
   });
  +
  +test('only the owner sees the hits', () => {
  +  const app = open();
  +  const { slug } = api.createLink(app, 'owner', { target }).body;
  +  api.follow(app, slug);
  +  assert.deepEqual(api.linkHits(app, 'owner', slug).body, { hits: 1 });
  +  assert.equal(api.linkHits(app, 'other', slug).status, 403);
  +  assert.equal(api.linkHits(app, 'owner', 'unknown').status, 404);
  +});
expect:
  verdict: approve
  findings: []
