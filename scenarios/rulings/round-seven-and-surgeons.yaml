title: Which table fills the doctor bag with both Round VII and Surgeon?
expansions: [round vii, surgeon]
ruling:
  answer: >
    Both: the four extra doctors and the four surgeons all go in.
  rules: [pool-tables, round-vii.bag, surgeon.bag]
  otherwise:
    one-table: {'count("doctor", at="doctors")': 20, 'count("surgeon", at="doctors")': 4}
players: 4
step: end
expect: {'count("doctor", at="doctors")': 24, 'count("surgeon", at="doctors")': 4}
