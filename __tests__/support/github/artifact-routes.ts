import { byId, fail, matches, paginate } from './replies.ts';
import { HEAD_SHA, hash, now } from './state.ts';
import { makeZip } from './zip.ts';

export function artifactRoutes(state, signDownload) {
  const bytesOf = (artifact) => Buffer.from(artifact.raw ?? artifact.zip ?? makeZip(artifact.files ?? {}));
  const showArtifact = (a) => ({
    id: a.id,
    name: a.name,
    expired: a.expired,
    size_in_bytes: a.size ?? bytesOf(a).length,
    created_at: a.created_at ?? now(),
    digest: a.digest === undefined ? `sha256:${hash('sha256', bytesOf(a))}` : a.digest,
    workflow_run: {
      id: a.runId,
      head_sha: a.headSha ?? HEAD_SHA,
      head_branch: a.branch ?? 'feature',
      repository_id: 1,
      head_repository_id: a.fromFork ? 2 : 1,
    },
  });

  return [
    [
      'GET',
      'actions/runs/(\\d+)/artifacts',
      'actions',
      ({ url }, runId) => {
        const artifacts = state.artifacts.filter((a) => a.runId === Number(runId) && matches(url, 'name', a.name));
        return paginate(url, artifacts.reverse().map(showArtifact), 'artifacts');
      },
    ],
    [
      'GET',
      'actions/artifacts',
      'actions',
      ({ url }) =>
        paginate(
          url,
          state.artifacts
            .filter((a) => matches(url, 'name', a.name))
            .reverse()
            .map(showArtifact),
          'artifacts',
        ),
    ],
    [
      'GET',
      'actions/artifacts/(\\d+)/zip',
      'actions',
      (_, id) => {
        const artifact = byId(state.artifacts, id);
        if (artifact.expired) fail(410, 'Artifact has expired');
        const [type, name] =
          artifact.raw === undefined ? ['zip', `${artifact.name}.zip`] : ['octet-stream', artifact.name];
        const disposition = `attachment; filename*=UTF-8''${encodeURIComponent(name)}`;
        const headers = { 'content-type': `application/${type}`, 'content-disposition': disposition };
        return { status: 302, headers: { location: signDownload({ body: bytesOf(artifact), headers }) } };
      },
    ],
  ];
}
