title: Can people go up through a pillar?
expansions: [pillars]
ruling:
  answer: >
    No. A pillar is not a module, so a floor that it carries needs another way in.
  rules: [walking-through-pillars, pillars.build]
  refused: open-ground
  otherwise:
    yes: {time: 2}
clinic:
  A1: psychiatry hub
  A1.1: pillar
  A1.2: cardiology hub
people:
  A1: [white doctor]
play:
  - move white doctor from A1 to A1.2
