repository: ../linkbox
title: Add a preview page
body: |
  People want to see where a link leads before they follow it.
diff: |
  --- a/src/api.mjs
  +++ b/src/api.mjs
  @@ -28,2 +28,9 @@
     return { status: 204 };
   }
  +
  +export function preview({ store }, slug) {
  +  const link = store.get(slug);
  +  if (!link) return { status: 404 };
  +  const body = `<p>This leads to <a href="${link.target}">${link.target}</a>.</p>`;
  +  return { status: 200, type: 'text/html', body };
  +}
expect:
  verdict: request-changes
  findings:
    - file: src/api.mjs
      line: 34
      note: A valid URL may hold quotes and tags, and it is not escaped.
