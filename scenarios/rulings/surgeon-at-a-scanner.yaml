title: Can a surgeon who waits in a hub use its medical scanner?
expansions: [surgeon, medical scanner]
ruling:
  answer: >
    No. A surgeon treats only in an operating room.
  rules: [surgeon.places, scanner.care]
step: business
clinic:
  A1: psychiatry hub, medical scanner
people:
  A1: [surgeon, red patient]
expect: {income: 0}
