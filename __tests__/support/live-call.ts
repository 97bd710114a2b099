import { beforeCall } from '../../src/guard/before-call.ts';
import { folderWith } from './folder.ts';

export const CONFIG = '.github/agent-governance.yml';

export const shell = (command, dialect = 'posix') => ({ tool: 'Bash', action: { kind: 'shell', command, dialect } });
export const read = (path) => ({ tool: 'Read', action: { kind: 'read', paths: [path] } });
export const write = (path, added = 'text') => ({
  tool: 'Write',
  action: { kind: 'edit', changes: [{ path, operation: 'write', added }] },
});
export const otherTool = (tool, kind = 'unknown', rest = {}) => ({ tool, action: { kind, ...rest } });

/** The guard in a project of these files. Its session cannot be read. A call may be given as a shell line. */
export function guarded(files = {}, settings = {}) {
  const workspace = settings.workspace ?? folderWith(files);
  const live = {
    host: 'claude-code',
    id: 's',
    workspace,
    env: {},
    read: () => Promise.reject(new Error('read')),
    ...settings,
  };
  const rule = (call) =>
    beforeCall(live, {
      id: 'c',
      input: {},
      agent: 'main',
      cwd: workspace,
      ...(typeof call === 'string' ? shell(call) : call),
    });
  /** Such as `deny: no-prod-db`, or `none`. */
  const verdict = async (call) => {
    const ruling = await rule(call);
    return ruling ? `${ruling.effect}: ${ruling.grounds.join(', ')}` : 'none';
  };
  return { live, workspace, rule, verdict };
}
