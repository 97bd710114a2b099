import { roleOf } from '../../session/roles.ts';
import { RECORD_SUFFIX } from '../../session/session.ts';
import { isLockFile } from '../calls/package-files.ts';
import { wordSet } from '../language/word-set.ts';

const ASSETS =
  wordSet(`png jpg jpeg gif webp avif svg ico icns bmp tiff psd mp3 mp4 mov wav ogg webm woff woff2 ttf otf eot zip gz tgz
    tar bz2 xz 7z jar xlsx pptx drawio excalidraw map log`);
const HOUSEKEEPING_NAME =
  /(?:^|\/)(?:\.\w*ignore|\.git(?:attributes|keep|modules)|\.keep|\.editorconfig|\.mailmap|CODEOWNERS|LICEN[CS]E[\w-]*)$/;
const HOUSEKEEPING_FOLDER =
  /(?:^|\/)\.(?:github|gitlab|circleci|vscode|idea|devcontainer|changeset|claude|codex|cursor|gemini|opencode|planning|agent-governance)\//;

/** Whether a change to a file can alter what a program or its tests do. Config can, unless only people's tools read it. */
export function isCode(path: string): boolean {
  const role = roleOf(path);
  if (role === 'source') return true;
  if (role === 'document' || ASSETS.has(path.slice(path.lastIndexOf('.') + 1).toLowerCase())) return false;
  if (isLockFile(path) || HOUSEKEEPING_NAME.test(path) || path.endsWith(RECORD_SUFFIX)) return false;
  return role === 'test' || !HOUSEKEEPING_FOLDER.test(path);
}
