title: What if the cube drawn for a pop star is a baby?
expansions: [cosmetic surgery, pediatrics]
ruling:
  answer: >
    It matches no star, so the star is displeased. The cube goes back in the bag.
  rules: [cosmetic.cube, cosmetic.popularity]
step: business
popularity: 10
clinic:
  A1: operating room
people:
  A1: [plastic surgeon, white pop star]
deal: {patients: [baby]}
play:
  - take star popularity in A1
expect: {popularity: 5, 'count("baby", at="patients")': 1}
