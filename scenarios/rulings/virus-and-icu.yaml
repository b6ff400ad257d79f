title: Does the virus reach a patient in the ICU?
expansions: [the virus, icu]
ruling:
  answer: No. The ICU is missing from the places that the virus strikes, and nobody worsens there.
  rules: [virus-in-icu, virus.levels, icu.stable]
  otherwise:
    hit: {popularity: -5, deaths: 1}
step: admin
clinic: {A1: psychiatry hub, B1: icu}
people: {B1: [orange patient]}
virus: [psychiatry]
expect: {popularity: 0, deaths: 0}
