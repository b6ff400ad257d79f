title: Is a CEO on offer in round VII?
expansions: [round vii, ceo]
ruling:
  answer: >
    No. The desk has spaces for rounds III to VI only. Likewise the front page has no seventh event.
  rules: [round-vii.gaps, ceo.last-round]
  refused: round-vii.gaps
  otherwise:
    extend: {'count("ceo")': 1}
round: 7
step: actions
clinic:
  A1: psychiatry hub
  C1: psychiatry hub
  A3: cardiology hub
play:
  - action hire
  - hire ceo
