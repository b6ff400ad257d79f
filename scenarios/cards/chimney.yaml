title: Chimney, an easy card (our own example, not an official card)
expansions: [urban design]
card:
  heights: |
    3 1 . .
    1 . . .
    . . . .
  met: 5
  missed: -2
