title: Ziggurat, a hard card (our own example, not an official card)
expansions: [urban design]
card:
  heights: |
    1 2 1 .
    2 4 2 .
    1 2 1 .
  met: 16
  missed: -7
