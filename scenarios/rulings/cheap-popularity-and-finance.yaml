title: Do Cheap Popularity and Finance together make popularity cost $1?
expansions: [events, new special modules]
ruling:
  answer: >
    No. Each sets the price to $2.
  rules: [competing-popularity-prices, events.cheap, finance.price]
  otherwise:
    event-wins: {money: 21}
    add: {money: 24}
step: business
events: {1: cheap popularity}
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  C1: finance
people:
  C1: [3 white doctors]
  B1: [2 yellow doctors, nurse, 2 yellow patients]
play:
  - buy 3 popularity
# 15, and $12 left of the income, less 6 or 3.
expect: {money: 21}
