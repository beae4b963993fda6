const UNITS = { m: 60_000, h: 360_000, d: 86_400_000 };

export function parseDuration(text) {
  if (text === '0') return 0;
  const match = /^(\d+)([mhd])$/.exec(text);
  if (!match) throw new Error(`"${text}" is not a duration.`);
  return Number(match[1]) * UNITS[match[2]];
}

export function readConfig(env) {
  return {
    file: env.LINKBOX_FILE ?? 'links.json',
    ttl: parseDuration(env.LINKBOX_TTL ?? '30d'),
    limit: Number(env.LINKBOX_LIMIT ?? 20),
  };
}
