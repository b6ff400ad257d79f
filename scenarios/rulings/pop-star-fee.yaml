title: Does a pop star pay a fee for treatment?
expansions: [cosmetic surgery]
ruling:
  answer: >
    No. None is printed; the star brings popularity, and the limousine pays for its parking.
  rules: [star-fee, cosmetic.limousine]
  otherwise:
    colour: {income: 36}
step: business
clinic:
  A1: operating room
people:
  A1: [plastic surgeon, red pop star]
deal: {patients: [red]}
# One limousine, $4. A red fee would add $32.
expect: {income: 4}
