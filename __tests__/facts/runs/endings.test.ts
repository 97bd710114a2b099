import { expect, it } from 'vitest';
import { resultsOf, runsOf } from './runs-of.ts';

const MAVEN_GREEN = '[INFO] Tests run: 4, Failures: 0, Errors: 0, Skipped: 0';
const DOTNET_GREEN = 'Passed!  - Failed: 0, Passed: 4, Skipped: 0, Total: 4';
const FINISHED = '    Finished `dev` profile [unoptimized + debuginfo] target(s) in 0.13s';
const NOT_COMPILED = 'error: could not compile `shop` (lib) due to 1 previous error';
const gradle = (task) => `> Task :${task} FAILED\nExecution failed for task ':${task}'.\nBUILD FAILED in 4s`;
const maven = (goal) => `[ERROR] Failed to execute goal org.apache.maven.plugins:${goal} (default) on project shop:`;
const tox = (...results) =>
  `${results.map((result) => `  ${result} (0.9 seconds)\n`).join('')}  evaluation failed :( (2 seconds)`;
const platform = (verdict, failed, passed) =>
  `Test run summary: ${verdict}\n  total: ${failed + passed}\n  failed: ${failed}\n  succeeded: ${passed}\n  skipped: 0`;

it.each([
  ['mvn -q test 2>&1 | tail', '', 'test passed'],
  ['mvn -q test 2>&1 | tail', 'The JAVA_HOME variable is wrong', 'test unreadable'],
  ['mvn test | tail', '[INFO] Tests are skipped.\n[INFO] BUILD SUCCESS', 'test empty'],
  ['mvn test | tail -50', `${MAVEN_GREEN}\n[INFO] BUILD FAILURE`, 'test unreadable'],
  [
    'mvn package | tail',
    '[ERROR] Failed to execute goal a:test on b: There are test failures.',
    'build failed, test failed',
  ],
  ['./gradlew build | tail', '> There were failing tests. See it\nBUILD FAILED in 3s', 'build failed, test failed'],
  ['./gradlew test | tail', '> No tests found for given includes: [X]\nBUILD FAILED in 1s', 'test empty'],
  ['./gradlew check | tail', gradle('checkstyleMain'), 'test unreadable, lint failed, build failed'],
  ['./gradlew check | tail', gradle('spotbugsTest'), 'test unreadable, lint failed, build failed'],
  ['./gradlew check | tail', gradle('jacocoTestCoverageVerification'), 'test unreadable, build failed'],
  ['./gradlew check | tail', gradle('compileJava'), 'test failed, build failed'],
  ['./gradlew check | tail', gradle('compileTestJava'), 'test failed'],
  ['./gradlew check | tail', '> Task :pmdMain\n> Task :test\nBUILD SUCCESSFUL in 3s', 'test passed, lint passed'],
  ['./gradlew pmdTest | tail', gradle('pmdTest'), 'lint failed, build failed'],
  ['./gradlew assemble && ./gradlew test | tail', `BUILD SUCCESSFUL\n${gradle('test')}`, 'build passed, test failed'],
  ['mvn -q verify | tail', maven('maven-enforcer-plugin:3.5.0:enforce'), 'test unreadable, build failed'],
  ['mvn -q verify | tail', maven('maven-checkstyle-plugin:3.3.1:check'), 'test unreadable, lint failed, build failed'],
  ['mvn -q verify | tail', maven('maven-surefire-plugin:3.5.2:test'), 'test failed'],
  ['cargo test --no-run | tail', FINISHED, 'build passed'],
  ['tox | tail', tox('py312: OK', 'lint: FAIL code 1', 'type: OK'), 'test passed, types passed, lint failed'],
  ['tox | tail', tox('py312-django5: FAIL code 1', 'lint: OK'), 'test failed, lint passed'],
  ['tox | tail', tox('py312: OK', 'docs: FAIL code 1'), 'test unreadable'],
  ['tox | tail -1', tox(), 'test failed'],
  ['python -m tox -e lint | tail -1', tox(), 'lint failed'],
  ['dotnet test | tail', platform('Passed!', 0, 4), 'test passed'],
  ['dotnet test | tail', platform('Failed!', 1, 3), 'test failed'],
  ['dotnet test | tail', platform('Zero tests ran', 0, 0), 'test empty'],
  ['dotnet test | tail', 'Test Run Failed.\nTotal tests: 4\n  Passed: 3\n  Failed: 1', 'test failed'],
  ['dotnet test | tail', `${DOTNET_GREEN}\nTest Run Aborted.`, 'test failed'],
  ['dotnet test | tail', `B.cs(3,1): error CS1002: ; expected\n${DOTNET_GREEN}`, 'test unreadable'],
  ['dotnet build | tail', '/w/Shop.csproj : error NU1101: No such package', 'build failed'],
  ['rspec | tail', '0 examples, 0 failures, 1 error occurred outside of examples', 'test failed'],
  ['phpunit | tail', 'OK, but there were issues!\nTests: 6, Assertions: 6, Deprecations: 3.', 'test passed'],
  ['phpunit | grep -E "OK|FAIL"', 'FAILURES!', 'test failed'],
  ['playwright test | grep -E "passed|failed"', '  1 failed\n  3 passed (2.0s)', 'test failed'],
  ['playwright test | grep -E "passed|failed"', '  3 passed (2.0s)', 'test passed'],
  ['playwright test | grep passed', '  3 passed (2.0s)', 'test unreadable'],
  ['rubocop -a | tail', '2 files inspected, 9 offenses detected, 9 offenses corrected', 'lint passed'],
  ['rubocop -a | tail', '2 files inspected, 9 offenses detected, 8 offenses corrected', 'lint failed'],
  ['phpstan analyse | tail', ' [OK] No errors', 'types passed'],
  ['phpstan analyse | tail', ' [ERROR] Found 2 errors', 'types failed'],
  [
    'git push | tail',
    'summary: (done in 2.10 seconds)\n✔️ lint (0.40 seconds)\n🥊 test (1.70 seconds)',
    'test failed, lint passed',
  ],
  [
    'git push | tail',
    '✗ 1 failed · 1 passed · 9ms\n  ✓ lint        · 5ms\n  ✗ unit-tests  · 4ms',
    'test failed, lint passed',
  ],
  ['git push | tail', 'summary: (done in 0.10 seconds)\n✔️ commitlint (0.10 seconds)', ''],
  ['./report.sh', '✓ lint\n✓ tests', ''],
])('%s, printing %j: %s', (shell, output, expected) => {
  expect(resultsOf([{ shell, output }])).toBe(expected);
});

it.each([
  ['cargo clippy && cargo test', NOT_COMPILED, 'lint failed'],
  ['cargo build && cargo clippy && cargo test', `${FINISHED}\n${NOT_COMPILED}`, 'build passed, lint failed'],
  [
    'cargo fmt --check && cargo clippy && cargo test',
    `${FINISHED}\n${NOT_COMPILED}`,
    'lint passed, lint passed, test failed',
  ],
  [
    'make check',
    `cargo test\n${FINISHED}\ntest result: ok. 1 passed; 0 failed\ncargo clippy\n${NOT_COMPILED}`,
    'test passed, lint failed',
  ],
  [
    'cargo test -q && cargo clippy -q',
    `test result: ok. 1 passed; 0 failed\n${NOT_COMPILED}`,
    'test unreadable, lint failed',
  ],
])('lays the failure of %s on the command that stopped it', (shell, output, expected) => {
  expect(resultsOf([{ shell, output, exit: 101 }])).toBe(expected);
});

it.each([
  ['npx nx run-many --target=test --all', 'test passed'],
  ['nx affected -t lint test', 'lint passed, test passed'],
  ['nx run-many --targets=lint,build', 'lint passed, build passed'],
  ['nx build shop-e2e', 'build passed'],
  ['just lint test', 'lint passed, test passed'],
  ['./gradlew assemble allTests', 'build passed, test passed'],
  ['./gradlew spotlessApply', ''],
  ['dotnet format --verify-no-changes', 'lint passed'],
])('takes the success of %s for: %s', (shell, expected) => expect(resultsOf([{ shell }])).toBe(expected));

it.each([
  [
    'node --test',
    "not ok 1 - sums\n  ---\n  duration_ms: 1.2\n  location: '/w/a.test.js:3:1'\n  ...\nnot ok 2 - rounds\n# fail 2",
    ['sums in /w/a.test.js', 'rounds in null'],
  ],
  [
    'bun test',
    'a.test.ts:\n(pass) adds\nb.test.ts:\n(fail) sums [1.00ms]\nc.test.ts:\n(pass) rounds\n1 tests failed:\n(fail) sums [1.00ms]\n 2 pass\n 1 fail',
    ['sums in b.test.ts'],
  ],
  [
    'mocha',
    `  1) top\n  cart\n    2) sums\n  0 passing (7ms)\n  2 failing\n  1) top:\n  TypeError: no\n  at sum (src/a.js:1:1)
      at Context.<anonymous> (test/a.js:1:9)\n  2) cart\n  total\n  sums:\n\n  AssertionError: 1 == 2\n  at Context.<anonymous> (test/b.js:2:9)`,
    ['top in test/a.js', 'cart total sums in test/b.js'],
  ],
  [
    'python -m unittest',
    'ERROR: test_sum (t.Cart.test_sum)\n  File "/w/t.py", line 4, in test_sum\n  File "/w/cart.py", line 9, in total\nFAILED (errors=1)',
    ['test_sum in /w/t.py'],
  ],
  ['pytest', 'FAILED t.py::test_sum[two items] - assert [1] == [2]', ['test_sum[two items] in t.py']],
  ['jest', 'FAIL ./a.test.js\n  ● sums\n  ● rounds', ['sums in a.test.js', 'rounds in a.test.js']],
  ['rspec', "rspec './spec/a_spec.rb[1:2]' # Cart sums", ['Cart sums in spec/a_spec.rb']],
  [
    'cargo test',
    "test sums ... FAILED\n---- sums stdout ----\nthread 'sums' panicked at tests/a.rs:4:5:",
    ['sums in tests/a.rs'],
  ],
  [
    'mvn test',
    '[ERROR] shop.CartTest.sums -- Time elapsed: 0.1 s <<< FAILURE!\n[ERROR]   CartTest.sums:12 expected 2\n[ERROR] Tests run: 1, Failures: 1, Errors: 0, Skipped: 0',
    ['CartTest.sums in null'],
  ],
  [
    'gradle test',
    'CartTest > sums() FAILED\n    java.lang.AssertionError at CartTest.java:12\n1 test completed, 1 failed',
    ['CartTest > sums() in CartTest.java'],
  ],
  [
    'dotnet test',
    '  Failed Shop.CartTests.Sums(a: 1, b: 2) [< 1 ms]\n   at Shop.CartTests.Sums() in /w/CartTests.cs:line 12',
    ['Shop.CartTests.Sums(a: 1, b: 2) in /w/CartTests.cs'],
  ],
  [
    'phpunit',
    '1) CartTest::testSum\nNot equal.\n\n/w/CartTest.php:13\n\nFAILURES!',
    ['CartTest::testSum in /w/CartTest.php'],
  ],
])('gives the failing tests of %s with their files', (shell, output, expected) => {
  const [run] = runsOf([{ shell, output, exit: 1 }]).runs;
  expect(run?.failures.map(({ name, file }) => `${name} in ${file}`)).toEqual(expected);
});
