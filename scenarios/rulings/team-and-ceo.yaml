title: Can I hire a stretcher team and a CEO in one action?
expansions: [stretcher bearers, ceo]
ruling:
  answer: >
    No. They share one of the three hiring options.
  rules: [hire.slots]
  refused: hire.slots
round: 3
step: actions
clinic:
  A1: psychiatry hub
  C1: psychiatry hub
  A3: cardiology hub
play:
  - action hire
  - hire stretcher team
  - hire ceo
