title: Does a medical scanner let a white doctor treat a yellow patient alone?
expansions: [medical scanner, secretaries]
ruling:
  answer: >
    Yes, it stands in for one nurse. A secretary in the hub is no nurse, so an orange patient would still
    need one.
  rules: [scanner.nurses, scanner.care]
step: business
clinic:
  A1: psychiatry hub, medical scanner
people:
  A1: [white doctor, secretary, yellow patient]
expect: {income: 12}
