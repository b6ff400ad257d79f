title: Does the virus kill an elder in an infected service's room?
expansions: [the virus, hospice]
ruling:
  answer: >
    No. An elder has neither a colour nor a service, so cannot worsen. The white patient beside them turns
    orange.
  rules: [stars-worsen, virus.levels]
  otherwise:
    yes: {count("elder"): 1, deaths: 0}
step: admin
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
people:
  B1: [elder, white patient]
virus: [psychiatry]
expect: {count("elder"): 1, count("orange patient"): 1, deaths: 0}
