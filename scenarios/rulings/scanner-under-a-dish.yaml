title: Does a satellite dish pay for a patient treated at a medical scanner?
expansions: [medical scanner, satellite tv]
ruling:
  answer: >
    No. The hub treats like a treatment room, but is not one.
  rules: [scanner-as-room, fee.dish]
  otherwise:
    yes: {income: 15}
step: business
clinic:
  A1: psychiatry hub, medical scanner
  A1.1: satellite dish
people:
  A1: [yellow doctor, yellow patient]
expect: {income: 12}
