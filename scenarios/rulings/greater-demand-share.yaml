title: Does Greater Demand add exactly 20% more patients?
expansions: [greater demand]
ruling:
  answer: >
    No, follow its table: 21% to 25%, by player count.
  rules: [greater-demand.share, greater-demand.bag]
players: 2
step: end
# 22 + 15 + 10 + 3, against the usual 40.
expect: {'count("patient", at="patients")': 50}
