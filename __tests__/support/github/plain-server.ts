// With `plain`, the fake answers 501 for these, lists a commit's files flat with no ids, and gives reviews no `node_id`.
const LACKING = [
  /^POST .*\/graphql$/,
  /^GET .*\/compare\//,
  /^GET .*\/commits\/\w+\/statuses$/,
  /^GET .*\/reviews\/\d+$/,
  /^DELETE /,
];

export const lacks = ({ method, path }) => LACKING.some((pattern) => pattern.test(`${method} ${path}`));
