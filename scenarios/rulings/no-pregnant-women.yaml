title: May the player who chooses put no pregnant woman in the university?
expansions: [obstetrics]
ruling:
  answer: >
    Yes. No minimum is given, so a solo player can ignore Obstetrics.
  rules: [fewest-women, obstetrics.publicity]
  otherwise:
    one: {popularity: -12}
step: setup
money: 40
play:
  - round 6
# One woman left waiting in each of six rounds would cost 2 each time.
expect: {popularity: 0}
