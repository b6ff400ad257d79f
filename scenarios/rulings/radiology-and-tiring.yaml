title: Does a doctor in Radiology still drop a level in Admin?
expansions: [new special modules]
ruling:
  answer: >
    No. The book lists the colour that each doctor ends on, so the two levels replace the drop.
  rules: [radiology-level, radiology.levels]
  otherwise:
    then-drops: {count("orange doctor"): 0, count("yellow doctor"): 1}
step: admin
clinic:
  A1: psychiatry hub
  B1: radiology
people:
  B1: [white doctor, white patient]
expect: {count("orange doctor"): 1, count("yellow doctor"): 0}
