repository: ../linkbox
title: Check the target with the URL parser alone
body: |
  The pattern and the parser could disagree. The parser now decides, and a test pins down what is
  refused.
diff: |
  --- a/src/api.mjs
  +++ b/src/api.mjs
  @@ -1,5 +1,6 @@
   // The caller has signed `user` in. Every other argument is as the client sent it.
   function isWebAddress(target) {
  -  return typeof target === 'string' && /^https?:\/\//i.test(target) && URL.canParse(target);
  +  if (typeof target !== 'string' || !URL.canParse(target)) return false;
  +  return ['http:', 'https:'].includes(new URL(target).protocol);
   }

  @@ -7,5 +8,5 @@
     if (!isWebAddress(target)) return { status: 400 };
     if (!limiter.allow(user)) return { status: 429 };
  -  return { status: 201, body: store.create(user, target) };
  +  return { status: 201, body: store.create(user, new URL(target).href) };
   }

  --- a/test/api.mjs
  +++ b/test/api.mjs
  @@ -16,2 +16,8 @@
     assert.equal(api.follow(app, slug).status, 404);
   });
  +
  +test('only web addresses are taken, and they are stored in their normal form', () => {
  +  for (const bad of ['javascript:alert(1)', 'ftp://example.com/', '//example.com', '', [target], undefined])
  +    assert.equal(api.createLink(open(), 'owner', { target: bad }).status, 400);
  +  assert.equal(api.createLink(open(), 'owner', { target: ' HTTPS://Example.com' }).body.target, target);
  +});
expect:
  verdict: approve
  findings: []
