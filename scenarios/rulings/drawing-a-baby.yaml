title: Does a service that draws a baby draw again?
expansions: [pediatrics]
ruling:
  answer: >
    No. Each service gets one draw, and the baby has used it.
  rules: [baby-draw, notepad.draws]
  otherwise:
    redraw: {'count("patient", at="notepad")': 3}
players: 2
step: actions
done: [build, build]
notepad: {psychiatry: [red], cardiology: [red], ophthalmology: [red]}
deal: {patients: [baby, white, white, white]}
# Admin returns the three red patients, which leaves the new ones.
expect: {'count("patient", at="notepad")': 2}
