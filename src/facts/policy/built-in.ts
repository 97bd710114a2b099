export const BUILT_IN_ENTRY_IDS: readonly string[] = [];
