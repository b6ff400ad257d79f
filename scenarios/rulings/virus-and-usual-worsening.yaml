title: Does the virus come on top of the usual worsening in Admin?
expansions: [the virus]
ruling:
  answer: >
    No, two levels in all: the book lists the colours that patients end on. We are not confident of this
    one.
  rules: [virus-worsening, virus.levels]
  otherwise:
    on-top: {count("red patient"): 0, popularity: -5}
step: admin
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
people:
  B1: [yellow patient]
virus: [psychiatry]
# Yellow and two levels is red; a third is death.
expect: {count("red patient"): 1, popularity: 0}
