title: Terraces, a medium card (our own example, not an official card)
expansions: [urban design]
card:
  heights: |
    3 2 1 .
    2 1 . .
    1 . . .
  met: 10
  missed: -5
