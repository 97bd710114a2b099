// The two layouts of claude-code-action's prompt, with its tags and without its prose.
const trigger = (comment) => (comment ? `<trigger_comment>\n${comment}\n</trigger_comment>` : '');

export const longPrompt = ({ title = 'Totals', body = 'The total is wrong.', comment = '' }) => `Help on GitHub.

<formatted_context>
Issue Title: ${title}
</formatted_context>

<pr_or_issue_body>
${body}
</pr_or_issue_body>

<event_type>${comment ? 'GENERAL_COMMENT' : 'ISSUE_ASSIGNED'}</event_type>
<trigger_username>maintainer</trigger_username>
<trigger_phrase>@claude</trigger_phrase>
${trigger(comment)}

Do what the <trigger_comment> tag asks. Commit and push your work.`;

export const shortPrompt = ({ title = 'Totals', body = 'The total is wrong.', comment = '' }) =>
  `You were tagged on a GitHub issue via "@claude".

<context>
Issue Title: ${title}
</context>

<issue_body>
${body}
</issue_body>

<metadata>
triggered_by: maintainer
</metadata>

${trigger(comment)}

Do what the <trigger_comment> tag asks. Commit and push your work.`;
