title: Courtyard, a medium card (our own example, not an official card)
expansions: [urban design]
card:
  heights: |
    2 1 2 .
    1 . 1 .
    1 1 1 .
  met: 10
  missed: -5
