title: Is the unlabelled row of the Surgeon's doctor table red or orange?
expansions: [surgeon]
ruling:
  answer: >
    Orange. Its numbers are those of the base game's orange doctors.
  rules: [surgeon.table-row, surgeon.bag]
players: 4
step: end
expect: {'count("orange doctor", at="doctors")': 4, 'count("red doctor", at="doctors")': 0}
