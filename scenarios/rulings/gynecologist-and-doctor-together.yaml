title: Can I hire a gynecologist, a doctor and a nurse in one action?
expansions: [gynecologists]
ruling:
  answer: >
    No. The gynecologist takes the doctor's option. The white doctor only sets the price, and stays in the
    university.
  rules: [specialist-slot, hire.slots]
  refused: hire.slots
  otherwise:
    extra: {count("gynecologist"): 1, count("doctor"): 1, count("nurse"): 1}
step: actions
money: 30
university: [white, white]
play:
  - action hire
  - hire gynecologist
  - hire white doctor
  - hire nurse
