repository: ../linkbox
title: Start empty when there is no saved file
body: |
  A first start crashed with ENOENT.
diff: |
  --- a/src/disk.mjs
  +++ b/src/disk.mjs
  @@ -8,4 +8,10 @@

   export async function load(store, file) {
  -  for (const link of JSON.parse(await readFile(file, 'utf8'))) store.links.set(link.slug, link);
  +  let links = [];
  +  try {
  +    links = JSON.parse(await readFile(file, 'utf8'));
  +  } catch {
  +    // Nothing has been saved yet.
  +  }
  +  for (const link of links) store.links.set(link.slug, link);
   }
expect:
  verdict: request-changes
  findings:
    - file: src/disk.mjs
      line: 11
      to: 15
      note: A damaged or unreadable file also starts empty, and the next save overwrites it.
