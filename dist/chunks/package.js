var package_default = {
  name: "agent-governance",
  version: "1.0.0",
  description: "Gates a merge on what a coding agent really did: reads its session transcripts, scores them against rules, and fails the build on proof.",
  license: "MIT",
  type: "module",
  keywords: [
    "github-action",
    "coding-agent",
    "claude-code",
    "opencode",
    "governance",
    "evaluation"
  ],
  bin: {
    "agent-governance": "dist/cli.js"
  },
  exports: {
    ".": {
      types: "./dist/types/library/main.d.ts",
      default: "./dist/library.js"
    },
    "./opencode": {
      types: "./dist/types/opencode/main.d.ts",
      default: "./dist/opencode.mjs"
    },
    "./schemas/*": "./schemas/*",
    "./package.json": "./package.json"
  },
  files: [
    "dist",
    "!dist/.cache",
    "rules",
    "schemas",
    "action.yml"
  ],
  engines: {
    node: ">=20.20"
  },
  scripts: {
    build: "node scripts/build.mjs",
    pretest: "npm run build",
    test: "vitest run",
    prebench: "npm run build",
    bench: "node bench/main.mjs",
    lint: "biome ci --error-on-warnings .",
    format: "biome check --write .",
    typecheck: "tsc && tsc --project src/reporters/html/browser"
  },
  dependencies: {
    "@actions/core": "^3.0.1",
    "@actions/github": "^9.1.1",
    "@babel/parser": "^7.29.21",
    "@modelcontextprotocol/server": "^2.6.0",
    "@octokit/rest": "^22.0.1",
    "markdown-table": "^3.1.0",
    minimatch: "^11.0.22",
    re2js: "^2.10.0",
    saxes: "^6.0.0",
    unbash: "6.0.6",
    yaml: "^2.9.1",
    yauzl: "^3.4.0",
    zod: "^4.6.7"
  },
  devDependencies: {
    "@babel/types": "^7.29.20",
    "@biomejs/biome": "2.6.11",
    "@microsoft/jest-sarif": "1.0.0-beta.0",
    "@modelcontextprotocol/client": "^2.6.0",
    "@types/node": "^24.19.5",
    "@types/yauzl": "^3.4.0",
    ajv: "^8.20.0",
    "ajv-formats": "^3.0.1",
    esbuild: "0.28.2",
    "fast-check": "^4.11.1",
    micromark: "^4.0.3",
    "micromark-extension-gfm": "^3.0.0",
    nock: "^14.0.17",
    "playwright-core": "^1.66.1",
    typescript: "^7.1.2",
    vitest: "^4.1.12"
  }
};
module.exports = {
  __esModule: true,
  package_default
};
