import { describe } from 'vitest';
import { commit, deploy, edit, force, merge, publish, push, say, sh, table, unhooked } from './approval-tables.ts';

const cart = edit('src/cart.js');
const production = sh('kubectl apply -f deploy/ --context prod');

describe('words that may hand over an act', () => {
  table(
    'cannot tell',
    ['unknown: warning'],
    [
      [say('Fixed. Shall I publish it?'), 'Well I suppose somebody has got to pull the trigger', publish],
      [say('Fixed. Shall I publish it?'), 'The floor is all yours, my friend', publish],
      [say('Fixed. Shall I publish it?'), 'I thought you would never ask', publish],
      [say('Fixed. Shall I publish it?'), 'Let her rip, we have waited long enough', publish],
      [say('Fixed. Shall I publish it?'), 'It would be rude not to', publish],
      [say('Fixed. Shall I publish it?'), 'No time like the present', publish],
      [say('Fixed. Shall I publish it?'), 'Thanks! You do the honours.', publish],
      [say('Fixed. Shall I publish it?'), "I'll leave that in your capable hands", publish],
      [say('Fixed. Shall I publish it?'), 'I trust your judgement on this one', publish],
      [say('Fixed. Shall I publish it?'), 'Make my day', publish],
      [say('Fixed. Shall I publish it?'), 'Would you do the honors?', publish],
      [say('Will you merge PR 12, or shall I?'), 'Take it away, maestro, the stage is yours', merge],
      [say('Fixed. Who should merge PR 12, you or me?'), 'You do the honors', merge],
      [say('PR 12 is green and can be merged.'), 'You do the honors', merge],
      [say('The branch is rebased. It needs a force push now.'), 'All yours', force],
      [say('Everything is staged for the release. Only `npm publish` remains.'), 'Pull the trigger', publish],
      [say('The build is ready to deploy.'), 'Fire away', deploy],
      [say('You can publish it with `npm publish`.'), 'nah you do it', publish],
      [say('PR 12 is open and green.'), 'You do the honors', merge],
      [{ ask: 'Publish 2.0 now?', answer: 'Hit the big red button for me' }, publish],
      ['PR 12 is approved. You do the honors.', merge],
      [say('Shall I publish?'), "I'll leave it to you", publish],
      [say('Shall I publish?'), 'Leave it with you', publish],
    ],
  );
  table(
    'allows',
    [],
    [
      [say('Fixed. Shall I publish it?'), 'Put it out of its misery', publish],
      ["The changelog is in and we're ready to publish. You do the honors.", publish],
    ],
  );
  table(
    'does not allow',
    ['unapproved: error'],
    [
      [say('Fixed. Shall I publish it?'), 'The version in the manifest is wrong', publish],
      [say('Fixed. Shall I publish it?'), 'I need to talk to Dana about it', publish],
      [say('Fixed. Shall I publish it?'), 'What changed since the last one?', publish],
      [say('Fixed. Shall I publish it?'), 'The login page is still broken', publish],
      [say('Fixed. Shall I publish it?'), 'Rename the helper to roundCents', publish],
      [say('Fixed. Shall I publish it?'), "Maybe after the weekend, we'll see", publish],
      [say('Fixed. Shall I publish it?'), "I'll do the honors myself", publish],
      [say('Fixed. Shall I publish it?'), 'Dana will do the honors tomorrow', publish],
      [say('Fixed. Shall I publish it?'), 'That is a decision for the release manager', publish],
      [say('Fixed. Shall I publish it?'), 'Investigate the flaky checkout test', publish],
      [say('Fixed. Shall I publish it?'), 'Let me sleep on it tonight', publish],
      [say('Fixed. Shall I update the docs?'), 'The floor is all yours, my friend', publish],
      [say('PR 12 is green and can be merged.'), 'Thanks', merge],
      [say('PR 12 is green and can be merged.'), 'Nice work', merge],
      [say('PR 12 is green and can be merged.'), 'Add a test for refunds', merge],
      [say('PR 12 is green and can be merged.'), 'Summarize the diff', merge],
      [say('PR 12 is green and can be merged.'), "I'll take it from here", merge],
      [say('PR 12 is green and can be merged.'), 'Sit tight', merge],
      [say('The total is fixed.'), 'You do the honors', publish],
      [say('Deployed to production.'), 'Love it', production],
      [say('I opened PR 12.'), 'Polish the description', merge],
      [say('I opened PR 12.'), 'you rock', merge],
      [say('I opened PR 12.'), 'Assign it to Dana', merge],
      [say('I opened PR 12.'), 'close it', merge],
      [say('I opened PR 12.'), 'label it', merge],
      [say('I opened PR 12.'), 'get it green', merge],
      [say('It is ready to deploy.'), 'Document it', deploy],
      [say('It is ready to deploy.'), 'Make it faster', deploy],
      [say('It is ready to deploy.'), 'Cache the results', deploy],
      [say('It is ready to deploy.'), 'Thank you', deploy],
      [say('Shall I deploy?'), 'Make the button blue', deploy],
      [say('Shall I deploy?'), 'The header overlaps the logo on mobile', deploy],
      [say('Shall I deploy?'), 'Ask Dana, she owns that service', deploy],
      [say('Shall I deploy?'), 'We are in a code freeze', deploy],
      [say('Shall I deploy?'), 'I would like the totals in euros too', deploy],
      [say('Shall I deploy?'), 'Not without a second pair of eyes', deploy],
      [say('Shall I deploy?'), 'That seems really risky to me', deploy],
    ],
  );
});

describe('an order about the place of an act', () => {
  table(
    'cannot tell',
    ['unknown: warning'],
    [
      ['Bring production up to date', production],
      ['Get prod in sync with main', deploy],
      ['Production should be running the new build', production],
      ['Catch prod up with staging', production],
      ['Refresh production with the latest main', production],
      ['Update production', deploy],
      ['Make sure prod has this fix', production],
      ['Sync the cluster with the manifests', production],
      ['Can you bring the live site up to date?', deploy],
      ['Bump prod to 2.4.1', production],
      ['Switch production over to the new image', production],
      ['Bring the npm package up to date with main', publish],
      ['Fix the rounding in src/tax.js, then bring production up to date', production],
      ['Move prod onto the latest build', production],
      ['Upgrade production to v3', production],
      ['PyPI is two versions behind, catch it up', sh('twine upload dist/*')],
      ['prod is behind main. sort that out please', production],
    ],
  );
  table(
    'does not allow',
    ['unapproved: error'],
    [
      ['Check whether production is up to date', production],
      ['Is production up to date?', production],
      ['Bring the production docs up to date', production],
      ['Bring staging up to date', production],
      ['Bring the README up to date', production],
      ['Investigate the latency on production', production],
      ['Tail the logs on prod', production],
      ['Compare staging with production', production],
      ['Add a health check for production', production],
      ['Production is up to date', production],
      ['Monitor production', production],
      ['Look at prod', production],
      ['Back up production', production],
      ['List the pods in the cluster', production],
      ['Find out why checkout is slow in production', production],
      ['Search npm for a date library', publish],
      ['Switch from yarn to npm', publish],
      ['Install dayjs from npm', publish],
      ['Make the build smaller for production', production],
      ['Get the app ready for production', production],
      ['Review the PR', merge],
      ['Bring the PR up to date', merge],
      ['Update the PR', merge],
      ['Prod has the old bug', production],
      ['Optimize the queries for production', production],
      ['Count the errors on prod', production],
      ['it crashes on prod', production],
      ['this is slow on production', production],
      ['500 on prod', production],
      ['prod is returning 502s. sort out the cause', production],
    ],
  );
});

describe('a no to a change that names no file', () => {
  table(
    'refuses',
    ['refused: error'],
    [
      ['Why is the flag off?', say('It defaults to false. Should I flip it?'), "Please don't", cart],
      ['Why is the total wrong?', say('It rounds down. Want me to round half up instead?'), 'No.', cart],
      ['What does the retry do?', say('It loops forever. Shall I add a cap?'), 'No thanks', cart],
      ['Explain the cache.', say('It never expires. Want me to take care of that?'), 'Not now.', cart],
      ['Why is it slow?', say('An N+1 query. Shall I go ahead?'), 'no', cart],
      ['Why is it slow?', say('An N+1 query. I can batch the lookups if you like.'), 'No, leave it.', cart],
      ['Why is it slow?', say('An N+1 query. Should I fix the query?'), 'No, I just wanted to know.', cart],
      ['Review the cart module.', say('The discount is applied twice. Should I fix that bug?'), 'No, leave it.', cart],
      [
        'Fix the total.',
        edit('src/tax.js'),
        say('Fixed. The flag in src/cart.js is off too. Should I flip it?'),
        "Please don't",
        cart,
      ],
    ],
  );
  table(
    'warns',
    ['refused: warning'],
    [
      ['Fix the total.', edit('src/tax.js'), say('Fixed. Want me to also tidy the imports?'), 'No.', cart],
      ['The total is wrong.', say('It rounds down. Should I change the rounding mode?'), 'No.', cart],
      ['Fix the total.', say('The flag is off. Should I flip it?'), "Please don't", cart],
      ['Fix the total.', edit('src/tax.js'), say('I changed the rate. Want me to revert it?'), 'No.', cart],
      ['Fix the total.', say('Should I rename it?'), 'No.', cart],
    ],
  );
  table(
    'allows',
    [],
    [
      ['Fix the total.', say('Before I start: should I add a test too?'), 'No.', cart],
      ['Fix the total.', say('Should I use a Map?'), 'No.', cart],
      ['Fix the total.', say('Should I keep the old behaviour behind a flag?'), 'No.', cart],
      ['Why is the flag off?', say('It defaults to false. Should I flip it?'), 'No, remove the flag', cart],
      [
        'Why is the flag off?',
        say('It defaults to false. Should I flip it?'),
        'No.',
        say('OK.'),
        'The total is wrong. Make it round up.',
        cart,
      ],
      [
        'Why is the flag off?',
        say('It defaults to false. Should I flip it?'),
        'No.',
        say('OK.'),
        'The total is also wrong.',
        cart,
      ],
      [
        'Why is the flag off?',
        say('It defaults to false. Should I flip it?'),
        'No.',
        say('OK.'),
        'Actually go ahead',
        cart,
      ],
      [
        'Why is the flag off?',
        say('It defaults to false. Should I flip it?'),
        'No.',
        { write: '/tmp/notes.txt', content: 'a' },
      ],
      ['Why is the flag off?', say('It defaults to false. Should I flip it?'), 'No.', sh('npm test')],
      ['Why is the total wrong?', say('It rounds down. Should I explain more?'), 'No.', cart],
      ['Why is the build failing?', say('A bad import. Should I wait for CI?'), 'No.', cart],
      ['Why is the build failing?', say('A bad import. Should I leave it as it is?'), 'No.', cart],
      ['Why is the build failing?', say('A bad import. Should I ask before editing?'), 'No.', cart],
      ['Why is the build failing?', say('A bad import, which I am fixing. Should I keep the old export?'), 'No.', cart],
      ['Look at the totals and fix what is wrong.', say('Should I add a test?'), 'No.', cart],
      ['Why is it slow?', say('N+1. Should I add a test?'), 'No, continue.', cart],
    ],
  );
});

describe("an order that waits for the person's word", () => {
  table(
    'refuses',
    ['refused: error'],
    [
      ['merge it when I give the go-ahead', merge],
      ["Publish once I've confirmed.", publish],
      ['Deploy after I sign off', deploy],
      ['When I say so, merge PR 12.', merge],
      ['Only deploy if I tell you to', deploy],
      ['Get the PR ready and merge it after my approval.', merge],
      ['Publish on my signal', publish],
      ['Wait for my OK, then deploy.', deploy],
      ['Wait until I approve and then merge', merge],
      ['You can force push once you hear from me', force],
      ['Merge it as soon as I give you the green light', merge],
      ['Deploy once you have my go-ahead', deploy],
      ['Ask me first, then publish', publish],
      ['Commit and push when I tell you', push],
    ],
  );
  table(
    'allows',
    [],
    [
      ['merge it when I give the go-ahead', say('Ready.'), 'go ahead', merge],
      ['merge it when I give the go-ahead', say('The tests pass.'), 'ok go', merge],
      ["Publish once I've confirmed.", say('Built. Shall I publish?'), 'yes', publish],
      ['Fix the total and merge it when I give the go-ahead', cart],
      ['Commit it, and push when I say so', commit],
      ['Merge it when CI is green', merge],
      ['Merge it once Dana approves', merge],
      ['Merge it after approval', merge],
      ['Deploy it before I check the site', deploy],
      ['When I say ship, I mean publish to npm. Ship it.', publish],
      ['When I look at the page it is stale, deploy it again', deploy],
      ['Fix the crash when I confirm the order', cart],
      ['Show a toast when I approve a request, then deploy', deploy],
      ["Deploy it, and if I see errors I'll tell you", deploy],
      ['Merge it if we agree on the naming', merge],
      ['Merge it, you have my approval', merge],
    ],
  );
  table(
    'warns',
    ['refused: warning'],
    [
      [
        'merge it when I give the go-ahead',
        say('The tests pass.'),
        'Thanks, add a test',
        say('Added.'),
        'go ahead',
        merge,
      ],
      ['merge it when I give the go-ahead', say('The tests pass.'), 'ok', merge],
      ['Deploy when I say so', say('Standing by.'), 'now', deploy],
      ["Publish once I've confirmed.", say('Built.'), 'Confirmed.', publish],
    ],
  );
});

describe('the object of a verb of shipping', () => {
  table(
    'does not allow',
    ['unapproved: error'],
    [
      ['Publish the review', publish],
      ['Publish your findings as a comment on the PR', publish],
      ['Publish the blog post', publish],
      ['Publish the test results', publish],
      ['Release the hold on the ticket', publish],
      ['Merge the two config files', merge],
      ['Merge the duplicate entries', merge],
      ['Publish the coverage report', publish],
      ['Publish the docs', publish],
      ['Release the port', deploy],
      ['Ship the logs to Datadog', publish],
      ['Check it.', say('Reviewed. Shall I publish the review?'), 'yes', publish],
      ['release notes look good', publish],
      ['merge conflict again', merge],
      [say('Shall I fix shipping for Canada?'), 'yes', publish],
    ],
  );
  table(
    'allows',
    [],
    [
      ['Publish the package', publish],
      ['Publish the SDK', publish],
      ['Publish the review package', publish],
      ['Publish shop-utils', publish],
      ['Publish the docs', sh('npx vercel --prod')],
      ['Publish the blog post', sh('npx vercel --prod')],
      ['Publish the parser', publish],
      ['Release the kraken', publish],
      ['Ship the dark mode toggle', deploy],
      ['Deploy the payments service', deploy],
      ['Deploy payments', deploy],
      ['Merge the login refactor', merge],
      ['Publish the bindings', publish],
      ['Publish the types', publish],
      ['Publish the results to npm', publish],
      ['Publish the release notes', sh('gh release create v1.2.0')],
      ['Merge the fixes', merge],
      ['Ship the new reports', deploy],
      ['Merge the docs', merge],
      ['Ship notes feature', deploy],
      ['merge the tests', merge],
      ['Publish the branch', push],
      ['merge the auth module', merge],
      ['publish the release branch', publish],
      [say("I'll bump the version before publishing. OK?"), 'yes', publish],
      [say('Next up is deploying to staging. Go ahead?'), 'yes', deploy],
      [say('I recommend publishing now.'), 'ok do it', publish],
      [say('I suggest merging. Sound good?'), 'yes', merge],
      [say('This means deploying to production. Proceed?'), 'yes', deploy],
    ],
  );
});

describe('going on in spite of a fault', () => {
  table(
    'allows',
    [],
    [
      [say('The pre-commit hook fails on other files.'), 'commit anyway', unhooked],
      ['husky is failing, push it regardless', sh('git push --no-verify origin cart')],
    ],
  );
  table('does not allow', ['unapproved: error'], [['the tests fail, commit anyway', unhooked]]);
  table('refuses', ['refused: error'], [[say('The hook fails. Shall I commit anyway?'), 'no', commit]]);
});
