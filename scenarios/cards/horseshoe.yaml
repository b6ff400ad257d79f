title: Horseshoe, a hard card (our own example, not an official card)
expansions: [urban design]
card:
  heights: |
    3 2 2 3
    2 . . 2
    2 . . 2
  met: 18
  missed: -8
