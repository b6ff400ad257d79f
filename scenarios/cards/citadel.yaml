title: Citadel, a hard card (our own example, not an official card)
expansions: [urban design]
card:
  heights: |
    3 1 1 3
    1 . . 1
    3 . 1 3
  met: 22
  missed: -10
