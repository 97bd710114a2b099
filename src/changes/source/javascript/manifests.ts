import { anyOf } from '../../../input/any-of.ts';
import type { Fields } from '../../../transcripts/json/value.ts';
import { stringsIn } from './json.ts';
import { namesInCode, namesInCommands, namesInManifest, withoutComments } from './mentions.ts';
import { pathNamed, type Reference, widened } from './reference.ts';

const ENTRY_FIELD = /^(?:main|module|browser|exports|bin|types|typings|source|react-native|svelte|unpkg|jsdelivr)$/;
const LOADS_NOTHING = /dependencies$|^(?:name|description|keywords|imports|repository|homepage|bugs|workspaces)$/i;

export function namesInPackage(json: Fields): Reference[] {
  return Object.entries(json).flatMap(([field, value]) => {
    if (LOADS_NOTHING.test(field)) return [];
    if (ENTRY_FIELD.test(field))
      return stringsIn(value).flatMap((entry) => pathNamed(widened(entry.replace('*', '**'))));
    return stringsIn(value).flatMap(namesInManifest);
  });
}

const COMPONENT = /\.(?:vue|svelte|astro|mdx|marko|html?)$/i;
/** Files that say what is run. Plans, reports and logs name files too, and load none. */
const MANIFEST = anyOf(
  [
    /\.(?:sh|bash|ps1|bat|cmd|mk|toml|tf|nix|service|bazel|bzl|gradle|csproj|plist)$/,
    /\.(?:ejs|erb|hbs|pug|njk|liquid|twig|jinja2?|j2|tmpl|templ|gohtml|heex|cshtml|razor|jsp|php|py|rb|go|rs)$/,
    /\/(?:(?:docker|container|make|just|proc|jenkins|task)file[\w.-]{0,40}|[\w.-]{1,40}\.dockerfile|\.\w{1,40}rc(?:\.\w+)?)$/,
    /\/(?:action|serverless|template|app|render|(?:docker-)?compose|\.gitlab-ci|azure-pipelines)[\w.-]{0,40}\.ya?ml$/,
    /\/(?:angular|project|manifest|vercel|firebase|deno|jsr|app|wrangler|nodemon|function|plugin|hooks)\.jsonc?$/,
    /\/(?:nest-cli|[\w.-]{1,40}\.config|\.?mcp|settings|opencode|gemini-extension|typedoc|knip)\.jsonc?$/,
    /\/\.(?:github\/workflows|circleci|husky)\//,
  ],
  'i',
);
const HOLDS_COMMANDS = /\.(?:md|ya?ml)$/i;

/** How to find what a file that is not a script loads. Null for one that can load nothing, which is never read. */
export function readerOf(path: string): ((text: string) => Reference[]) | null {
  if (COMPONENT.test(path)) return (text) => [...namesInCode(withoutComments(text)), ...namesInManifest(text)];
  if (MANIFEST.test(`/${path}`)) return namesInManifest;
  return HOLDS_COMMANDS.test(path) ? namesInCommands : null;
}
