title: What happens when the capsule bag is empty?
expansions: [pharmacy, new solitaire goals]
ruling:
  answer: >
    Nothing is drawn, and expired capsules do not return. A solo bag has a single red, orange and yellow, so
    letting one expire ends the goal of using every colour.
  rules: [pharmacy.empty-bag, pharmacy.draws]
round: 5
step: admin
pharmacy: [red]
deal: {capsules: []}
expect: {'count("capsule", at="pharmacy")': 0, 'count("capsule", at="capsules")': 0}
