title: Does the limousine of an admitted pop star still pay for parking?
expansions: [cosmetic surgery]
ruling:
  answer: >
    Yes. Nothing moves a limousine until Admin removes it with its treated star, so all of them pay.
  rules: [limousines, cosmetic.limousine]
  otherwise:
    unadmitted: {income: 12}
    admitted: {income: 4}
step: business
clinic:
  A1: operating room
people:
  A1: [red pop star]
  vip parking: [white pop star, yellow pop star, orange pop star]
# $4 each from four, three or one.
expect: {income: 16}
