title: Does the virus strike patients who only have an appointment?
expansions: [the virus, new appointments]
ruling:
  answer: >
    Yes. They worsen two levels, and those who die cost nobody anything.
  rules: [virus.levels]
step: admin
notepad: {cardiology: [white, red, yellow]}
virus: [cardiology]
rules: {notepad.cardiology.cross: 0}
expect: {'count("orange patient", at="notepad")': 1, 'count("red patient", at="notepad")': 1, 'count("patient", at="notepad")': 2, popularity: 0}
