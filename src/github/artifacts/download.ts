import { createHash } from 'node:crypto';
import { InputError } from '../../input/diagnostic.ts';
import { megabytes } from '../../input/limits.ts';
import type { GitHub } from '../client.ts';
import { attempt, CutShortError } from '../failure.ts';
import { MAX_DOWNLOAD_BYTES } from './limits.ts';
import { describeUpload, type Upload } from './list.ts';

/** The bytes as they were uploaded: an archive, or one file. */
export function download(github: GitHub, upload: Upload): Promise<Buffer> {
  return attempt(`download the ${describeUpload(upload)}`, 'actions: read', async () => {
    checkSize(upload.size_in_bytes);
    const bytes = await github.retry(() => fetchBytes(github, upload));
    checkDigest(bytes, upload);
    return bytes;
  });
}

async function fetchBytes({ api, repo }: GitHub, { id }: Upload): Promise<Buffer> {
  const { data } = await api.actions.downloadArtifact({
    ...repo,
    artifact_id: id,
    archive_format: 'zip',
    // Octokit would parse a file that was uploaded unzipped, and would read a body of any length.
    request: { parseSuccessResponseBody: false },
  });
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of data as AsyncIterable<Uint8Array>) {
      size += chunk.length;
      if (size > MAX_DOWNLOAD_BYTES) break;
      chunks.push(chunk);
    }
  } catch (cause) {
    throw new CutShortError('the download was cut short', { cause });
  }
  checkSize(size);
  return Buffer.concat(chunks);
}

function checkSize(size: number): void {
  if (size <= MAX_DOWNLOAD_BYTES) return;
  throw new InputError(
    `It is ${megabytes(size)}, and the limit is ${megabytes(MAX_DOWNLOAD_BYTES)}. Upload only what is to be judged.`,
  );
}

/** Uploads by upload-artifact before v4 have no digest. */
function checkDigest(bytes: Buffer, { digest }: Upload): void {
  if (!digest || digest.toLowerCase() === `sha256:${createHash('sha256').update(bytes).digest('hex')}`) return;
  throw new InputError('What arrived does not match the digest that GitHub recorded. Run the job again.');
}
