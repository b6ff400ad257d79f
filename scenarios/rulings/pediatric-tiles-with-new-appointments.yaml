title: "New Appointments lists pediatric tiles among its parts: do I use them?"
expansions: [new appointments, pediatrics]
ruling:
  answer: >
    Only together with Pediatrics, as here. Without it, ignore them and their row.
  rules: [new-appointments.parts, fee.baby]
step: business
clinic:
  D1: pediatrics hub
  D2: pediatric treatment room
  D3: supply room
people:
  D2: [baby, nurse, orderly]
expect: {income: 17}
