import { anyOf } from '../../../input/any-of.ts';
import { DECLARATION, foldersAbove, isBuilt, isConfig, isTest, joined, withoutExtension } from './paths.ts';
import type { Project } from './project.ts';

/** Found by a tool or run by a person, wherever in a repository it is. Tested on `/path/without/extension`. */
const ANYWHERE = anyOf([
  /\/(?:scripts?|bin|examples?|demos?|samples?|playgrounds?|bench|benchmarks?|migrations?|seeds?|seeders)\//,
  /\/(?:public|static|wwwroot|assets|vendor|templates?|fixtures?|__\w+__|node_modules|\.[\w-]+)\//,
  /\/(?:netlify|supabase)\/(?:edge-)?functions\/|\/pages\/api\/|\/db\/migrate\//,
  /\.(?:bench|setup|min|user)$|\/(?:setupTests|setupProxy|seed|sw|service-worker)$/,
  /\/app\/(?:[^/]+\/){0,12}(?:page|route|layout)$|\/\+[\w.@-]+$|\/\[[^/]{1,80}\]$/,
]);

/** Tested on the path from a package's folder. */
const IN_ANY_PACKAGE = anyOf([
  /^(?:(?:src|source|lib)\/)?(?:index|main|mod|cli)(?:\.\w+)?$|^(?:src\/)?server$|^app$/,
  /^(?:api|functions|tools|tasks|docs?|build|config|locales?|translations)\//,
  /^(?:webpack|rollup|vite|vitest|jest|karma|esbuild|gatsby)[.-][^/]+$/,
]);

const NEXT_FILES = anyOf([
  /page|layout|route|loading|error|global-error|not-found|template|default|forbidden|unauthorized/,
  /sitemap|robots|manifest|(?:apple-)?icon\d?|(?:opengraph|twitter)-image/,
]);

/** What each framework loads by its place, from a package's folder or its `src`. A plain app must mount its own routes. */
const FRAMEWORKS: { packages: string[]; config?: string; loads: RegExp }[] = [
  {
    packages: ['next'],
    config: 'next',
    loads: new RegExp(
      `^pages/|^app/(?:.*/)?(?:${NEXT_FILES.source})$|^(?:middleware|proxy|instrumentation(?:-client)?|mdx-components)$`,
    ),
  },
  {
    packages: ['nuxt', 'nitropack', 'nitro'],
    config: 'nuxt',
    loads:
      /^(?:app\/)?(?:pages|layouts|components|composables|utils|middleware|plugins|modules|stores?|server|shared|routes)\//,
  },
  { packages: ['@sveltejs/kit'], config: 'svelte', loads: /^(?:hooks(?:\.\w+)?$|params\/|instrumentation\.server$)/ },
  {
    packages: ['@remix-run/react', '@remix-run/node', '@remix-run/dev', '@react-router/dev'],
    config: 'remix',
    loads: /^app\/(?:routes(?:\/|$)|root$|entry\.)/,
  },
  { packages: ['astro'], config: 'astro', loads: /^(?:pages\/|(?:middleware|actions)(?:\/index)?$|content\/config$)/ },
  { packages: ['expo-router'], loads: /^app\// },
  { packages: ['expo', 'react-native'], loads: /^App$/ },
  {
    packages: ['gatsby', '@docusaurus/core'],
    config: 'docusaurus',
    loads: /^(?:pages|theme|api)\/|^(?:html|sidebars)$/,
  },
  {
    packages: ['@solidjs/start', '@builder.io/qwik-city', '@tanstack/react-router', '@tanstack/react-start'],
    loads: /^routes\/|^(?:entry[.-]\w+|app|root|router)$/,
  },
  { packages: ['vite-plugin-pages', 'unplugin-vue-router', 'umi', 'vike'], loads: /^pages\// },
  { packages: ['ember-source', '@adonisjs/core', 'egg', 'sails'], loads: /^(?:app|addon|start|commands)\// },
  { packages: ['@oclif/core', '@sapphire/framework'], loads: /^(?:commands|hooks|listeners)\// },
  {
    packages: ['@strapi/strapi', '@medusajs/medusa'],
    loads: /^(?:admin|extensions|subscribers|jobs|links|modules|api)\//,
  },
  { packages: ['@hotwired/stimulus'], loads: /_controller$/ },
  { packages: ['convex'], loads: /^convex\// },
  { packages: ['wxt', 'plasmo'], loads: /^(?:entrypoints|contents|background|popup|options)\b/ },
];

/** Whether something loads a file for its name or place alone. */
export function isLoadedByConvention(path: string, project: Project): boolean {
  const name = withoutExtension(path);
  if (DECLARATION.test(path) || isTest(path) || isConfig(path) || isBuilt(path)) return true;
  // A script with declarations of its own is offered to others.
  if (ANYWHERE.test(`/${name}`) || project.paths.has(`${name}.d.ts`)) return true;
  const packages = project.packagesAbove(path);
  const uses = ({ packages: names, config }: (typeof FRAMEWORKS)[number], root: string) =>
    packages.some(({ dependencies }) => names.some((one) => dependencies.has(one))) ||
    (config !== undefined && hasConfig(project, root, config));
  return foldersAbove(path)
    .filter((folder) => isRoot(project, folder))
    .some((root) => {
      const inner = root === '' ? name : name.slice(root.length + 1);
      const inSource = inner.replace(/^src\//, '');
      return IN_ANY_PACKAGE.test(inner) || FRAMEWORKS.some((one) => one.loads.test(inSource) && uses(one, root));
    });
}

function isRoot({ paths }: Project, folder: string): boolean {
  return folder === '' || ['package.json', 'project.json', 'deno.json'].some((file) => paths.has(joined(folder, file)));
}

function hasConfig({ paths }: Project, root: string, tool: string): boolean {
  return ['js', 'mjs', 'ts'].some((extension) => paths.has(joined(root, `${tool}.config.${extension}`)));
}
