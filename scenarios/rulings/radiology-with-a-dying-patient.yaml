title: Does a doctor learn in Radiology from a patient who dies in that Admin?
expansions: [new special modules, morgue]
ruling:
  answer: >
    Yes, both were there as Admin began. The patient then goes to the morgue as usual.
  rules: [radiology.levels, morgue.payment]
step: admin
clinic:
  A1: psychiatry hub
  B1: radiology
  C2: morgue
people:
  B1: [yellow doctor, red patient]
expect: {count("red doctor"): 1, bodies: 1}
