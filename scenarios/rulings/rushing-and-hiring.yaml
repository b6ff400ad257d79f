title: Can I rush a pregnant woman and hire a nurse in one action?
expansions: [obstetrics]
ruling:
  answer: >
    No. Rushing replaces hiring altogether, not only the doctor.
  rules: [rushing, obstetrics.rush]
  refused: hire.slots
  otherwise:
    doctor-slot: {count("nurse"): 1}
step: actions
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
entrances: [A1 west]
university: [white, pregnant woman]
play:
  - action hire
  - rush pregnant woman
  - hire nurse
