var import_input_group;
// src/reporters/topics.ts
function topicsOf(groups) {
  const alike = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(groups, ({ rule, first }) => [rule, first.type, first.remedy].join("\n"));
  return [...alike.values()].map((some) => {
    const [{ rule, first }] = some;
    return { rule, type: first.type, remedy: first.remedy, groups: some };
  });
}
module.exports = {
  __esModule: true,
  topicsOf
};
var import_input_group$groupBy;
