title: Does an untreated pop star worsen in Admin?
expansions: [cosmetic surgery]
ruling:
  answer: >
    No. No rule says so, and the box has no spare stars to swap in.
  rules: [stars-worsen, admin.worsening]
  otherwise:
    yes: {popularity: -5}
step: admin
clinic:
  A1: operating room
people:
  A1: [red pop star]
expect: {popularity: 0}
