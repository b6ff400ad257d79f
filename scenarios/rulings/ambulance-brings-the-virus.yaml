title: Does an ambulance patient count toward a virus?
expansions: [ambulance, the virus]
ruling:
  answer: >
    Yes. They wait in pre-admissions like any other.
  rules: [virus.crowd, ambulance.admit]
step: actions
people:
  pre-admissions: [2 white cardiology patients]
ambulances: [white]
play:
  - action admit
  - admit white cardiology patient by ambulance
expect: {count("orange patient"): 3}
