title: Can the CEO fire an orderly who is not in a supply room?
expansions: [ceo, pediatrics]
ruling:
  answer: >
    Yes, anywhere in the clinic, once the CEO is in a supply room. It takes no time, and a car leaves.
  rules: [ceo.firing]
clinic:
  D1: pediatrics hub
  D2: pediatric treatment room
  D3: supply room
people:
  D3: [ceo]
  D2: [orderly]
play:
  - fire orderly
expect: {count("orderly"): 0, count("car"): 1, time: 0, expenses: 6}
