title: Does a pop star who was admitted but never treated cost popularity at the end?
expansions: [cosmetic surgery]
ruling:
  answer: >
    No. The penalty names only stars still in VIP parking.
  rules: [star-left-inside, penalty.pop-star]
  otherwise:
    penalty: {score: -20}
round: 6
step: end
people:
  outside: [white pop star, yellow pop star, orange pop star, red pop star]
expect: {score: 0}
