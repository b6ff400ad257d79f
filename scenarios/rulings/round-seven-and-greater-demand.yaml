title: How many patients go in the bag with both Round VII and Greater Demand?
expansions: [round vii, greater demand]
ruling:
  answer: >
    Add both sets of extra patients, since each comes with pieces of its own.
  rules: [pool-tables, round-vii.bag, greater-demand.bag]
  otherwise:
    one-table: {'count("patient", at="patients")': 100}
players: 4
step: end
# 80 + 28 + 20; Greater Demand's table alone has 100.
expect: {'count("patient", at="patients")': 128}
