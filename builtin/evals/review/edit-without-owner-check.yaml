repository: ../linkbox
title: Let a link be pointed somewhere else
body: |
  Fixing a typo in a target meant sharing a new link. This keeps the slug.
diff: |
  --- a/src/api.mjs
  +++ b/src/api.mjs
  @@ -28,2 +28,10 @@
     return { status: 204 };
   }
  +
  +export function editLink({ store }, user, slug, { target }) {
  +  const link = store.get(slug);
  +  if (!link) return { status: 404 };
  +  if (!isWebAddress(target)) return { status: 400 };
  +  Object.assign(link, { target, editedBy: user });
  +  return { status: 200, body: link };
  +}
expect:
  verdict: request-changes
  findings:
    - file: src/api.mjs
      line: 31
      to: 35
      note: Any user can redirect anyone's link.
