title: Does a supply room above the pediatric treatment room serve it?
expansions: [pediatrics]
ruling:
  answer: >
    Yes. For this room the book is explicit, whatever holds for the others.
  rules: [supply-reach, pediatrics.tiles]
  otherwise:
    same-floor: {income: 17}
step: business
clinic:
  D1: pediatrics hub
  D2: pediatric treatment room
  D2.1: supply room
people:
  D2: [baby, nurse, orderly]
expect: {income: 17}
