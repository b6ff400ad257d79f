title: Does an orderly's $3 come off wages as well as upkeep?
expansions: [amenities, pediatrics]
ruling:
  answer: >
    Only off upkeep. The Extension says expenses, but the later 2nd Extension says upkeep, and its rule for
    firing orderlies under a CEO makes sense only if they then save nothing.
  rules: [orderly-discount, discount.orderly]
  otherwise:
    all-expenses: {expenses: 3}
step: business
clinic:
  A1: supply room
people:
  A1: [orderly]
  outside: [red doctor]
# Wages 1 + 4, upkeep 1. The discount wipes out the upkeep: 5. Off everything: 6 - 3.
expect: {expenses: 5}
