title: Do I get the nurse from Emergency Staffing if I have nowhere to park?
expansions: [events, underground utility work]
ruling:
  answer: >
    No. Everyone's car must be parked.
  rules: [events.staffing-parking, a-car-each]
  otherwise:
    comes-anyway: {'count("nurse")': 1}
board: 3x3
step: actions
events: {1: emergency staffing}
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  C1: utility work
  A2: utility work
  C2: utility work
  A3: utility work
  B3: utility work
  C3: utility work
expect: {count("nurse"): 0}
