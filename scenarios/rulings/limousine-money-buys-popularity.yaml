title: Can the money from limousines buy popularity?
expansions: [cosmetic surgery, hospice]
ruling:
  answer: >
    Yes. It stands under the same heading as the hospice's rent, which the book lets you spend.
  rules: [limousine-money, hospice.rent]
  otherwise:
    savings: refused
step: business
people:
  vip parking: [white pop star, yellow pop star, orange pop star, red pop star]
play:
  - buy 5 popularity
# $16, and no expenses here: five at $3.
expect: {popularity: 5}
