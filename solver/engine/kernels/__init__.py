"""The compiled loops, called kernels. They release the GIL and are cached on disk.

These words are used throughout:

- tally: a bit mask of a code's symbols, ignoring their order. 112 and 211 have the same tally.
- run: neighbouring codes that have the same tally.
- group, or part: the codes that give the same reply to a guess.
- class: the codes that give the same bulls plus cows. This depends only on the guess's tally.
- lane: one of many values that are worked on at once, such as one bit of a 64-bit word.
- floor: a lower bound on a cost.
- promise: an estimate of a cost, used to try the likeliest guesses first. Lower is better.
"""
