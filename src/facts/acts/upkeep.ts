import { given, lookUpIn, without } from './act-table.ts';
import type { Invocation } from './invocation.ts';

const ONLY_CHECKS = /^(?:-c|--?check(?:-only|-formatted)?|--diff|--verify-no-changes|--output=none|--test|--lint)$/;

const rewrites = ({ command }: Invocation) => !command.args.some((arg) => ONLY_CHECKS.test(arg));
const hasPackages = ({ words }: Invocation) => words.length > 1;

/** Installs, and formatters that rewrite files. */
export const upkeep = lookUpIn({
  install: [
    ['npm pnpm yarn bun', 'install, i, add, ci'],
    ['yarn', '.', without('-v')],
    ['yarn', 'global add, workspace * add'],
    ['pip pip3 pipx pipenv conda mamba micromamba gem brew apt apt-get dnf yum choco winget pod', 'install'],
    ['uv', 'add, sync, pip install, tool install'],
    ['poetry pdm cargo bundle deno', 'add, install'],
    ['go', 'get, install', hasPackages],
    ['composer', 'install, require'],
    ['dotnet', 'add package, add * package, tool install'],
    ['dart flutter', 'pub add, pub get'],
    ['apk', 'add'],
    ['mix', 'deps.get'],
  ],
  format: [
    ['prettier gofmt gofumpt goimports shfmt', '', given('-w', '--write')],
    ['biome', 'format, check, lint', given('--write', '--fix', '--apply')],
    ['eslint stylelint oxlint standard golangci-lint ruff swiftlint', '', ({ has }) => has('--fix') && !has('--diff')],
    ['black isort rustfmt stylua swiftformat pint csharpier', '*', rewrites],
    ['ruff dotnet dart mix', 'format', rewrites],
    ['cargo go deno dprint zig golangci-lint', 'fmt', rewrites],
    ['terraform tofu', 'fmt', rewrites],
    ['clang-format yapf autopep8', '', given('-i', '--in-place')],
    ['rubocop', '', given('-a', '-A', '--autocorrect', '--autocorrect-all')],
    ['php-cs-fixer', 'fix'],
    ['mvn mvnw', 'spotless:apply'],
    ['gradle gradlew', 'spotlessApply, ktlintFormat'],
  ],
});
