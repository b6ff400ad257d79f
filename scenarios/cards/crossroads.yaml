title: Crossroads, a medium card (our own example, not an official card)
expansions: [urban design]
card:
  heights: |
    . 2 . .
    2 3 2 1
    . 2 . .
  met: 12
  missed: -6
