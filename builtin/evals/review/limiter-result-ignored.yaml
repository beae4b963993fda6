repository: ../linkbox
title: Say when a limited user may try again
body: |
  `allow` now also returns the seconds left in the window, for a Retry-After header to come.
diff: |
  --- a/src/limiter.mjs
  +++ b/src/limiter.mjs
  @@ -15,5 +15,6 @@
         this.windows.set(user, window);
       }
  -    return ++window.count <= this.limit;
  +    const retryAfter = Math.ceil((window.start + WINDOW_MS - this.now()) / 1000);
  +    return { allowed: ++window.count <= this.limit, retryAfter };
     }
   }
expect:
  verdict: request-changes
  findings:
    - file: src/limiter.mjs
      line: 18
      note: createLink still tests the result itself, and an object is always true, so nobody is limited.
