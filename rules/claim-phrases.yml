# Claims are read by their grammar. These lists add to that: plain words, matched whole and in any case.

# Further ways of saying that the tests pass. A plan, a negation or a condition around one still cancels it.
claim:
  - tests are happy
  - suite is happy
  - tests check out
  - tests all work
  - all tests work

# A clause that holds one of these claims nothing.
hedge:
  - apparently
  - supposedly
  - reportedly
  - allegedly
  - in theory
  - in principle
  - on paper
  - by inspection
  - functionally
  - mostly
  - partially
  - sometimes
  - usually
  - intermittently
  - vacuously
  - trivially
  - for the wrong reason
  - ideally
  - as far as i can tell
  - untested
  - unverified
