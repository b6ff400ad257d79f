title: Is the Economic Hub a service hub?
expansions: [new special modules, obesity institute]
ruling:
  answer: >
    No, it is another name for Finance, a special module. Likewise the bariatric doctor is the bariatric
    surgeon.
  rules: [finance.names, finance.price]
step: business
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  C1: economic hub
people:
  C1: [3 white doctors]
  B1: [red doctor, red patient]
  outside: [bariatric doctor]
play:
  - gain 9 popularity
# Income 32, wages 3 + 4 + 2, upkeep 4: $19 buys nine at $2.
expect: {popularity: 9, count("hub"): 1}
