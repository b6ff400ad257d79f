title: Does what a janitor saves beyond the conveyor fee come off upkeep?
expansions: [janitors, medical scanner]
ruling:
  answer: >
    No. The fee stops at $0, and the rest is lost.
  rules: [janitors.saving, upkeep.medical-scanner]
step: business
clinic:
  A1: psychiatry hub, conveyor, medical scanner
  B1: treatment room
  B2: supply room
people:
  A1: [2 janitors]
# Wages 2, upkeep 3 + 2, and a fee of 2 wiped out.
expect: {expenses: 7}
