title: Can a solo player meet the goal of five special modules?
expansions: [new solitaire goals, new special modules]
ruling:
  answer: >
    Not by the book, which gives a solo game only two. Set specials.solo-display to 5 if you want to try.
  rules: [specials.solo-display, goal.five-specials]
  refused: specials.solo-display
  otherwise:
    5: {goal_met: true}
round: 6
step: end
goal: specials
clinic:
  A1: laboratory
  C1: finance
  B2: emergency room
  D2: radiology
  A3: triage
