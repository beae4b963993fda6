repository: ../linkbox
title: Page the list of links
body: |
  Some users have thousands of links, so the list now comes 50 at a time.
diff: |
  --- a/src/api.mjs
  +++ b/src/api.mjs
  @@ -17,6 +17,10 @@
   }

  -export function listLinks({ store }, user) {
  -  return { status: 200, body: store.ownedBy(user) };
  +const PAGE_SIZE = 50;
  +
  +export function listLinks({ store }, user, { page = 1 } = {}) {
  +  if (!Number.isInteger(page) || page < 1) return { status: 400 };
  +  const start = page * PAGE_SIZE;
  +  return { status: 200, body: store.ownedBy(user).slice(start, start + PAGE_SIZE) };
   }

expect:
  verdict: request-changes
  findings:
    - file: src/api.mjs
      line: 23
      to: 24
      note: Pages count from 1, so the first 50 links are never listed.
