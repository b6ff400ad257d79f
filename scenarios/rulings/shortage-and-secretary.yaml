title: Does Staffing Shortage raise the price of a secretary?
expansions: [events, secretaries]
ruling:
  answer: >
    No. It names only nurses and orderlies, whose prices it rounds up.
  rules: [events.shortage, price.secretary]
step: actions
events: {1: staffing shortage}
rules: {price.secretary: 2, price.orderly: 1}
play:
  - action hire
  - hire secretary
  - action hire
  - hire orderly
# 15 - 2 - 2, and two wages.
expect: {money: 9}
