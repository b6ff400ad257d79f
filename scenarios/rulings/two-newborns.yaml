title: How many newborns can one room treat in a round?
expansions: [beds, gynecologists]
ruling:
  answer: >
    Two, each with a nurse and an orderly, whether or not it has a bed.
  rules: [fee.infant, capacity.treatment-room.nursery.baby]
step: business
clinic:
  A1: psychiatry hub
  B1: treatment room, bed
  B2: supply room
people:
  B1: [2 babies, 2 nurses, 2 orderlies]
expect: {income: 50}
