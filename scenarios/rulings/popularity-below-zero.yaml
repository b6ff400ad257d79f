title: Can a death take my popularity below 0?
expansions: [events]
ruling:
  answer: >
    Yes, we assume so. Only the pop star's penalty is said to stop at 0; look at your popularity track.
  rules: [popularity-floor, penalty.death]
  otherwise:
    zero: {popularity: 0}
step: actions
popularity: 2
events: {1: heart attack}
people:
  pre-admissions: [white psychiatry patient]
expect: {popularity: -3}
