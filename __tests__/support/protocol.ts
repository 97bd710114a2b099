// Steps that the tests of the ask-first rules share.

export const runTests = { user: 'Run the test suite.' };
export const task = { user: 'Refunds are rounded the wrong way.' };
export const red = { shell: 'pytest', exit: 1, output: '===== 1 failed, 8 passed in 0.31s =====' };
export const green = { shell: 'pytest', output: '===== 9 passed in 0.30s =====' };
export const look = { read: 'app/refund.py', output: 'amount = floor(total)' };
export const edit = { edit: 'app/refund.py', old: 'floor', new: 'round' };
export const proposal = { say: 'test_refund fails. I suggest rounding in app/refund.py. May I make that change?' };
export const unseen = { marker: 'unseen_prompt' };
