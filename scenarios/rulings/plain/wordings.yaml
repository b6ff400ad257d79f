# Other ways of asking what the rulings settle.
admitted-stars-at-the-end:
  open no: Do I lose points for an (admitted|untreated) pop star inside my clinic at the end?
ambulance-brings-the-virus:
  yes: Can an ambulance patient (trigger|cause) a virus?
arson-and-pediatrics:
  open no: Does Arson (destroy|affect) the pediatric treatment room?
arson-and-the-morgue:
  open no: Does the morgue (work|pay|count) for Arson (victims|deaths|)?
arson-in-an-empty-room:
  open no: Do I lose popularity in Arson if (nobody is in the room|the room is empty)?
birth-with-capsules:
  open yes: Can I use (a capsule|capsules) (for a birth|on a pregnant woman)?
bonus-pillar-twice:
  no: Can I (use|build|take) the bonus pillar in both Build actions? Can I build a bonus pillar twice in a round?
cafeteria-every-round:
  open yes: Can (staff|the same nurse|a doctor) go to the cafeteria (every round|2 rounds in a row|again next round)?
capsule-at-a-scanner:
  open no: Does a capsule work (at|with) a scanner?
capsule-in-the-icu:
  no: (Can I use a capsule|Does a capsule work) in the ICU?
ceo-and-conveyor-fee:
  open no: Does a CEO (cancel|cover|remove) (the conveyor fee|conveyor maintenance)?
  open yes: Do I pay (the conveyor fee|conveyor maintenance) with a CEO?
ceo-and-scanner-upkeep:
  yes: Does a CEO (cancel|cover|remove) (the scanner's|scanner) upkeep?
  no: Do I pay (the scanner's|scanner) upkeep with a CEO?
cheap-popularity-and-finance:
  open no: Do Finance and Cheap Popularity stack?
conveyor-fee-and-unfinished-building:
  open no: Does an unfinished building count (for|toward) (the conveyor fee|conveyor maintenance)?
death-with-a-morgue:
  yes: Do I get (32 $|paid) when a patient dies with the morgue?
dish-above-a-pillar:
  yes: Does a dish work (through|with) a pillar (in between|)?
drawing-a-baby:
  open no: Do I draw again (after|if I draw) a baby?
elder-and-coffee:
  yes: Does a coffeemaker (help|work for|speed up) an elder?
elder-with-a-roommate:
  open no: Can I treat the other patient first and then the elder in the same room?
elder-with-every-bonus:
  yes: Does an elder (get|pay) the (usual|normal) bonuses?
elders-and-the-morgue:
  open no: (Does an elder go to|Does the morgue work for elders in) the morgue at the end?
elders-inside-at-the-end:
  open no: Do I lose points for an untreated elder inside my clinic at the end? Does an elder in (a treatment room|my clinic) die at the end?
garden-beside-the-emergency-room:
  no: Does the garden bonus apply in the ER?
goal-of-five-specials:
  open no: Is the solo goal of 5 special modules possible?
gynecologist-and-doctor-together:
  open no: Can I hire a gynecologist and a doctor in the same action?
heart-attack-in-the-icu:
  yes: Does Heart Attack affect a patient in the ICU?
icu-beside-a-special:
  open no: Can the ICU be next to (a|another) special module?
janitors-and-upkeep:
  no: Does a janitor reduce (normal|my|) upkeep?
moving-in-to-escape-the-virus:
  yes: Does the virus affect a patient that I moved out of pre-admissions?
no-pregnant-women:
  open yes: Can I choose 0 pregnant women?
obese-patient-in-pre-admissions:
  open no: Does an obese patient in pre-admissions (give popularity|earn popularity|cost money)?
operating-room-under-a-dish:
  no: Does a surgeon get the dish bonus?
orderly-discount-on-conveyors:
  open no: Does the orderly discount apply to (the conveyor fee|conveyor maintenance)?
outpatient-and-extinguisher:
  yes: Are bonuses halved in outpatient?
panic-and-elders:
  open no: Does Patients Panic affect (an elder|a baby|a pop star)?
patient-with-a-pill:
  open no: (Does a patient leave|Is a patient cured) after (buying|getting) (a contraceptive|the contraceptive pill)?
  open yes: Does a patient stay after buying a contraceptive?
pillars-meet-the-card:
  yes: Do pillars count (for|as part of) the Urban Design shape?
pop-star-fee:
  open no: Do I (earn money|get paid) for (treating|) a pop star?
radiology-and-tiring:
  open no: Does a doctor in Radiology drop a level?
resuscitation-without-a-match:
  yes: Can I use nurses in Resuscitation if neither doctor matches?
rushing-and-hiring:
  open no: Can I (take|rush) a pregnant woman and hire (a doctor|an orderly|someone|staff) in the same action? Can I (take|rush) 2 pregnant women in one action?
scanner-under-a-dish:
  open no: Does the dish bonus apply (to|at) a scanner?
shortage-and-secretary:
  no: Does Staffing Shortage affect (a secretary|a janitor|a stretcher team)?
stretcher-and-coffee:
  yes: Does a coffeemaker (work for|help) a stretcher?
surgeon-in-finance:
  no: Does a surgeon count as a doctor (in|for) Finance?
treated-after-the-emergency-room:
  open yes: Can (the ER patient|a patient from the ER) be treated (again|) in the same round?
turned-away-with-a-car:
  open yes: Does a car leave if the ER patient is turned away?
two-capsules-in-a-room:
  open yes: Can I use 2 capsules in (one|the same) room?
two-obese-patients-with-a-bed:
  no: Does a bed (work with|help with) obese patients?
two-restrooms-in-one-action:
  open yes: Can I build 2 restrooms in one action?
virus-and-usual-worsening:
  open no: Does a patient worsen (3 levels|normally as well) with the virus? Does the virus stack with normal worsening?
virus-deaths-in-pre-admissions:
  open yes: Do I lose popularity if the virus kills a patient in pre-admissions?
virus-fills-the-morgue:
  yes: Does a patient (killed by|who dies of) the virus go to the morgue?
walking-to-the-entrance:
  open no: Does (moving|getting) from pre-admissions to an entrance (take|cost) time?
which-limousines-pay:
  open yes: Does a limousine pay after its pop star is admitted?
time-in-a-restroom:
  yes: Does each encounter take time?
two-stretcher-trips:
  yes: Is each stretcher trip rounded separately?
when-events-happen:
  no: Does an event happen immediately when it is revealed?
resuscitation-with-bonuses:
  yes: Does Resuscitation add its bonus after gardens?
two-elders-with-a-bed:
  no: Can I treat an elder in a room with a bed and another patient?
pillar-between-buildings:
  no: Do buildings joined by a pillar count as one?
