title: Bungalow, an easy card (our own example, not an official card)
expansions: [urban design]
card:
  heights: |
    1 1 1 .
    . 1 1 .
    . . . .
  met: 4
  missed: -2
