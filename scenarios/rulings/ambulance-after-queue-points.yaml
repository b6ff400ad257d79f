title: Can I rearrange the notepad first and take the ambulance patient afterwards?
expansions: [ambulance, secretaries]
ruling:
  answer: >
    No. The ambulance comes before any queue point is spent, a secretary's included.
  rules: [ambulance.admit]
  refused: ambulance.admit
step: actions
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
people:
  A1: [secretary]
notepad: {psychiatry: [white, red]}
ambulances: [yellow]
play:
  - action admit
  - shift psychiatry 3 right
  - admit yellow psychiatry patient by ambulance
