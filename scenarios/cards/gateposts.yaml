title: Gateposts, a medium card (our own example, not an official card)
expansions: [urban design]
card:
  heights: |
    4 1 . 4
    1 . . 1
    . . . .
  met: 12
  missed: -5
