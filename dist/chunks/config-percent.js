// src/config/layer.ts
function mergeLayers(earlier, later) {
  const [one, other] = [earlier.scratch, later.scratch];
  return {
    ...overlaid(earlier, later),
    ruleLayers: joined(earlier.ruleLayers, later.ruleLayers),
    phraseChanges: joined(earlier.phraseChanges, later.phraseChanges),
    diagnostics: joined(earlier.diagnostics, later.diagnostics),
    scratch: one && other ? { test: (path) => one.test(path) || other.test(path) } : one ?? other,
    patterns: (0, {
      secret: joined(earlier.patterns?.secret, later.patterns?.secret),
      not_secret: joined(earlier.patterns?.not_secret, later.patterns?.not_secret),
      injection: joined(earlier.patterns?.injection, later.patterns?.injection)
    }),
    policy: (0, {
      default: later.policy?.default ?? earlier.policy?.default,
      entries: mergeEntries(earlier.policy?.entries ?? [], later.policy?.entries ?? [])
    }),
    waivers: overlaid(earlier.waivers ?? {}, later.waivers),
    agent_signals: overlaid(earlier.agent_signals ?? {}, later.agent_signals),
    agents: mergeByName(earlier.agents, later.agents, mergeAgent)
  };
}
function joined(earlier = [], later = []) {
  return earlier.concat(later);
}
function overlaid(earlier, later = {}) {
  return { ...earlier, ...Object.fromEntries(Object.entries(later).filter(([, value]) => value !== void 0)) };
}
function mergeByName(earlier = {}, later = {}, merge) {
  const merged = new Map(Object.entries(earlier));
  for (const [name, value] of Object.entries(later)) {
    const before = merged.get(name);
    merged.set(name, before === void 0 ? value : merge(before, value));
  }
  return Object.fromEntries(merged);
}
function mergeAgent(earlier, later) {
  const rules = mergeByName(
    earlier.rules,
    later.rules,
    (before, after) => typeof before === "object" && typeof after === "object" ? overlaid(before, after) : after ?? before
  );
  return { ...overlaid(earlier, later), rules };
}
function mergeEntries(earlier, later) {
  const changes = new Map(later.filter(({ imported }) => !imported).map((entry) => [entry.id, entry]));
  const kept = earlier.flatMap((entry) => {
    const change = changes.get(entry.id);
    if (!change) return [entry];
    if (change.matcher || change.effect === "allow") return [];
    return [(0, { ...overlaid(entry, change), matcher: entry.matcher })];
  });
  return kept.concat(later);
}
// src/config/percent.ts
function parsePercent(value) {
  const percent = typeof value === "string" && /^\d+(\.\d+)?\s*%?$/.test(value.trim()) ? Number.parseFloat(value) : value;
  if (typeof percent !== "number" || !(percent >= 0 && percent <= 100)) {
    return { problem: `Expected a number from 0 to 100, such as 75, but found ${JSON.stringify(value)}.` };
  }
  if (percent > 0 && percent < 1) {
    return { problem: `This is a percentage: write ${Math.round(percent * 100)}, not ${percent}.` };
  }
  return percent;
}
module.exports = {
  __esModule: true,
  parsePercent,
  mergeLayers,
  overlaid
};
