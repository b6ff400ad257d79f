title: What do I lose if I rush a pregnant woman in and cannot deliver her baby?
expansions: [obstetrics]
ruling:
  answer: >
    One popularity in all: 1 for the rush, less 2. She goes home with her car, and no longer counts for bad
    publicity.
  rules: [obstetrics.failed, obstetrics.rush]
step: actions
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
entrances: [A1 west]
university: [white, pregnant woman]
play:
  - action hire
  - rush pregnant woman
expect: {popularity: -1, count("car"): 0}
