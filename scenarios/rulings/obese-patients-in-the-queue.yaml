title: Do obese patients advance along the notepad by themselves?
expansions: [obesity institute]
ruling:
  answer: >
    Yes, one space in each Admin. One passage lets only queue points move them, but the Admin rule is the
    more specific.
  rules: [obese-queue, obesity.queue]
  otherwise:
    stay: refused
step: admin
notepad: {psychiatry: [obese patient, empty, empty, empty]}
deal: {patients: []}
# Two Admins take the patient from space 1 to space 3, where a queue point finds them.
play:
  - round 3
  - action admit
  - shift psychiatry 3 right
