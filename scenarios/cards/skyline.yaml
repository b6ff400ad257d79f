title: Skyline, a hard card (our own example, not an official card)
expansions: [urban design, floor 4]
card:
  heights: |
    5 3 . 4
    2 1 . 2
    . . . 1
  met: 22
  missed: -9
