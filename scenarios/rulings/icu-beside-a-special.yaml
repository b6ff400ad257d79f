title: Can I build the ICU next to an emergency room?
expansions: [icu, new special modules]
ruling:
  answer: >
    No. Its own page is silent, but it is a special module like the others, and building it second changes
    nothing.
  rules: [icu.neighbours, same-colour]
  refused: icu.neighbours
  otherwise:
    if-built-second: {'count("special")': 2}
step: actions
specials: [icu, emergency room]
clinic:
  A1: emergency room
play:
  - action build
  - build icu at B1
