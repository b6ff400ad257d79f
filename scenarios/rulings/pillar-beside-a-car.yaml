title: Can I build a pillar on a space with a car parked along it?
expansions: [pillars]
ruling:
  answer: >
    Yes, unlike a module.
  rules: [pillars.build, build.cars]
step: actions
people:
  outside: [white doctor]
cars: [C2 east]
play:
  - action build
  - build pillar at C2
expect: {cost: 2, count("car"): 1}
