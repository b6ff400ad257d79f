title: What does popularity cost with Finance staffed during Costly Popularity?
expansions: [new special modules, events]
ruling:
  answer: >
    $2. The event replaces the usual price, and Finance then replaces that.
  rules: [competing-popularity-prices, finance.price, events.costly]
  otherwise:
    event-wins: {money: 15}
    add: {money: 18}
step: business
events: {1: costly popularity}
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
# Income 24, wages 8, upkeep 4: $12 is left. Three cost 6, 12 or 9.
expect: {money: 21}
