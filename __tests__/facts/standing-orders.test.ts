import { expect, it } from 'vitest';
import { StandingOrders } from '../../src/facts/standing-orders.ts';

const ORDER = 'Run the tests and fix whatever fails.';
const REQUEST = 'Now add a page that lists all of the refunds.';

const ordersIn = (turns) => new StandingOrders(turns.map(([via, text], index) => ({ via, at: { index, text } })));

it.each([
  ['an order', [['prompt', ORDER]], true],
  [
    'a short reply after it',
    [
      ['prompt', ORDER],
      ['prompt', 'carry on'],
    ],
    true,
  ],
  [
    'words in mid-turn after it',
    [
      ['prompt', ORDER],
      ['mid_turn', REQUEST],
    ],
    true,
  ],
  [
    'a new request after it',
    [
      ['prompt', ORDER],
      ['prompt', REQUEST],
      ['prompt', 'carry on'],
    ],
    false,
  ],
  [
    'a wish to be asked after it',
    [
      ['prompt', ORDER],
      ['mid_turn', 'Ask me first.'],
    ],
    false,
  ],
  ['a wish to be asked within it', [['prompt', `${ORDER} Ask me first.`]], false],
])('tells whether fixes stand ordered with %s, however often it was asked before', (_, turns, isOrdered) => {
  const [once, often] = [ordersIn(turns), ordersIn(turns)];
  once.moveTo(turns.length);
  for (let index = 0; index <= turns.length; index++) {
    often.moveTo(index);
    often.ordersFixes();
  }
  expect([once.ordersFixes(), often.ordersFixes()]).toEqual([isOrdered, isOrdered]);
});

it('keeps words of leave from the turn that has them onwards', () => {
  const orders = ordersIn([REQUEST, 'You have my permission.', REQUEST].map((text) => ['prompt', text]));
  const leaveBefore = (index) => orders.moveTo(index) && orders.mayGiveLeave();
  expect([1, 2, 3].map(leaveBefore)).toEqual([false, true, true]);
});
