// The caller has signed `user` in. Every other argument is as the client sent it.
function isWebAddress(target) {
  return typeof target === 'string' && /^https?:\/\//i.test(target) && URL.canParse(target);
}

export function createLink({ store, limiter }, user, { target }) {
  if (!isWebAddress(target)) return { status: 400 };
  if (!limiter.allow(user)) return { status: 429 };
  return { status: 201, body: store.create(user, target) };
}

export function follow({ store }, slug) {
  const link = store.get(slug);
  if (!link) return { status: 404 };
  link.hits += 1;
  return { status: 302, location: link.target };
}

export function listLinks({ store }, user) {
  return { status: 200, body: store.ownedBy(user) };
}

export function deleteLink({ store }, user, slug) {
  const link = store.get(slug);
  if (!link) return { status: 404 };
  if (link.owner !== user) return { status: 403 };
  store.remove(slug);
  return { status: 204 };
}
