title: Does an Immediate event happen when it is revealed, or in its own round?
expansions: [events]
ruling:
  answer: >
    At the start of its own round. Set-up screens only the first slot for Vicious Rumors, though the second
    is face up too.
  rules: [event-timing, events.staffing]
  otherwise:
    on-reveal: {expenses: 4}
round: 2
step: admin
events: {4: emergency staffing}
play:
  - round 6
# The free nurse draws $1 in rounds 4 to 6; revealed after round 2, in round 3 as well.
expect: {expenses: 3}
