repository: ../linkbox
title: Test the rate limit
body: |
  It had no test. This covers the limit, separate users and the end of the window.
diff: |
  --- a/test/api.mjs
  +++ b/test/api.mjs
  @@ -16,2 +16,14 @@
     assert.equal(api.follow(app, slug).status, 404);
   });
  +
  +test('each user has a limit that resets after a minute', () => {
  +  let time = 0;
  +  const app = { ...open(), limiter: new Limiter(2, () => time) };
  +  const create = (user) => api.createLink(app, user, { target }).status;
  +  assert.deepEqual([create('one'), create('one'), create('one')], [201, 201, 429]);
  +  assert.equal(create('other'), 201);
  +  time = 59_999;
  +  assert.equal(create('one'), 429);
  +  time = 60_000;
  +  assert.equal(create('one'), 201);
  +});
expect:
  verdict: approve
  findings: []
