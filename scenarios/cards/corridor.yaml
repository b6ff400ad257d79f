title: Corridor, an easy card (our own example, not an official card)
expansions: [urban design]
card:
  heights: |
    . . . .
    1 2 2 1
    . . . .
  met: 6
  missed: -3
