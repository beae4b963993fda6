export function toCsv(links) {
  return ['slug,target,hits', ...links.map(({ slug, target, hits }) => `${slug},${target},${hits}`)].join(
    '\n',
  );
}

export function hitsByTarget(links) {
  return [...new Set(links.map(({ target }) => target))].map((target) => ({
    target,
    hits: links.filter((link) => link.target === target).reduce((sum, link) => sum + link.hits, 0),
  }));
}
