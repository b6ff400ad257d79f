title: If two surgeons are drawn for the university, does a space stay empty?
expansions: [surgeon]
ruling:
  answer: >
    No. The second goes back in the bag once another doctor has filled the space.
  rules: [university.redraw]
  otherwise:
    leave-a-gap: {'count("surgeon", at="university")': 1, 'count("doctor", at="university")': 1}
players: 2
step: admin
deal: {doctors: [surgeon, surgeon, white, yellow]}
expect: {'count("surgeon", at="university")': 1, 'count("doctor", at="university")': 2, 'count("surgeon", at="doctors")': 1}
