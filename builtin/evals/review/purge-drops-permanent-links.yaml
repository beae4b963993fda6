repository: ../linkbox
title: Purge expired links before saving
body: |
  Expired links stayed in the file for ever.
diff: |
  --- a/src/disk.mjs
  +++ b/src/disk.mjs
  @@ -3,4 +3,5 @@
   /** The server calls this once a minute, and never twice at once. */
   export async function save(store, file) {
  +  store.purge();
     await writeFile(`${file}.new`, JSON.stringify([...store.links.values()]));
     await rename(`${file}.new`, file);
  --- a/src/store.mjs
  +++ b/src/store.mjs
  @@ -27,4 +27,10 @@
     }

  +  purge() {
  +    for (const link of this.links.values()) {
  +      if (link.expires <= this.now()) this.remove(link.slug);
  +    }
  +  }
  +
     remove(slug) {
       this.links.delete(slug);
expect:
  verdict: request-changes
  findings:
    - file: src/store.mjs
      line: 31
      note: null counts as 0, so links that never expire are deleted.
