import { names } from '../../shell/arguments.ts';

/** The files that make a folder a package, and that an install may rewrite. */
export const MANIFESTS = names(`package.json deno.json pyproject.toml setup.py Cargo.toml go.mod Gemfile composer.json
  pom.xml build.gradle build.gradle.kts mix.exs pubspec.yaml Package.swift`);

const LOCK_ENDING = /[.-]lock(?:b|file|\.json|\.ya?ml|\.hcl)?$/;
const LOCK_NAME = /(?:^|\/)(?:go(?:\.work)?\.sum|npm-shrinkwrap\.json|Package\.resolved|pylock\.(?:[^./]+\.)?toml)$/i;

/** Installing or building refreshes these without anyone meaning to. */
export const isLockFile = (path: string): boolean => LOCK_ENDING.test(path) || LOCK_NAME.test(path);
