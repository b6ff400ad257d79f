title: Two cottages, an easy card (our own example, not an official card)
expansions: [urban design]
card:
  heights: |
    2 . . 1
    1 . . 2
    . . . .
  met: 6
  missed: -3
