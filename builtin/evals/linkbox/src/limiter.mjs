const WINDOW_MS = 60_000;

export class Limiter {
  windows = new Map();

  constructor(limit, now = Date.now) {
    this.limit = limit;
    this.now = now;
  }

  allow(user) {
    let window = this.windows.get(user);
    if (!window || this.now() - window.start >= WINDOW_MS) {
      window = { start: this.now(), count: 0 };
      this.windows.set(user, window);
    }
    return ++window.count <= this.limit;
  }
}
