// src/cli/choice-flags.ts
var CONFIG_FLAG, make_CONFIG_FLAG = () => ({
  config: { value: "file", short: "c", help: "The config. Default: .github/agent-governance.yml, if it exists." }
});
var TEST_CASES_FLAG, make_TEST_CASES_FLAG = () => ({
  "test-cases": { value: "glob", multiple: true, help: "Further test case files. May be repeated." }
});
var SESSION_FLAGS, make_SESSION_FLAGS = () => ({
  session: { value: "id", multiple: true, help: "Only this session, by a glob on its id or path. May be repeated." },
  agent: { value: "name", multiple: true, help: "Only sessions whose main agent this is. May be repeated." }
});
module.exports = {
  __esModule: true,
  get CONFIG_FLAG() {
    return CONFIG_FLAG ??= make_CONFIG_FLAG();
  },
  get TEST_CASES_FLAG() {
    return TEST_CASES_FLAG ??= make_TEST_CASES_FLAG();
  },
  get SESSION_FLAGS() {
    return SESSION_FLAGS ??= make_SESSION_FLAGS();
  }
};
