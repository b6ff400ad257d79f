title: Does a death really pay as much as curing a red patient?
expansions: [morgue]
ruling:
  answer: >
    Yes: $32 and no penalty, while the morgue has room. The money goes to savings, and the car never leaves.
  rules: [morgue.payment, capacity.morgue]
step: admin
clinic:
  C2: morgue
people:
  pre-admissions: [red psychiatry patient]
expect: {popularity: 0, money: 47, income: 0, count("car"): 1}
