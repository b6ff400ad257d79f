# The Extension, and the two extras of the base box that the books mention.
amenities:
  text: With Amenities, doctors, nurses and orderlies who were not just hired may leave by an entrance for a break. In the cafeteria each earns ${amenities.meal}; in the dormitory a doctor rises a level. Patients and other staff cannot go.
  rules: amenities.break, amenities.meal, amenities.rest
  example: doctor-at-lunch
  about: What does Amenities (do|add)? How (does Amenities|do breaks) work? Who can (take a break|go to the cafeteria)? Which staff can take a break? How do I send (someone|staff) (to the cafeteria|on a break)?
  yes: Can (staff|a doctor|a nurse|an orderly) (take a break|leave the clinic with Amenities)? Can (staff|a doctor|a nurse|an orderly) go back outside with Amenities?
  no: Can (a patient|a janitor|a secretary|the CEO|a stretcher team) take a break? Can a patient (leave the clinic|go back to pre-admissions|go back outside) with Amenities?
  changes: no-leaving
cafeteria:
  text: Each doctor, nurse or orderly in the cafeteria earns you ${amenities.meal}. It comes after popularity is bought, so it goes to savings. They are paid as usual, a doctor there keeps their level, and all come back to an entrance in Admin.
  rules: amenities.meal, amenities.lunch, amenities.break
  example: rent-and-meals
  takes: each, staff, person, in, money, round
  about: What does the cafeteria do? How does the cafeteria work? When do staff (return|come back) from the cafeteria?
  N * amenities.meal: How much (does|do I get for) (a doctor in|a nurse in|an orderly in|) the cafeteria (earn|pay|)? How much does the cafeteria give for each (person|staff)?
  no: Can (cafeteria money|cafeteria income) buy popularity? Can staff stay in the cafeteria (for another round|)? Can cafeteria (money|income) (go on|be spent on|be used for) popularity? Can a doctor (in the cafeteria|on a break) treat a patient? Must I build the (cafeteria|dormitory)? Do cars leave when staff take a break? Does a doctor in the cafeteria get worse?
  yes: Do I pay (staff|wages for staff|a doctor|a nurse) (in the cafeteria|on a break)? Must staff (return|come back) from the cafeteria? Does a doctor keep his level in the cafeteria? Does cafeteria money go to savings? Does (a nurse|an orderly|a doctor) earn money in the cafeteria? Do staff come back from the cafeteria automatically? Do I pay (staff|a doctor|a nurse) who is (in the cafeteria|on a break)?
  2 * amenities.meal: How much do I get for a doctor and a nurse in the cafeteria?
dormitory:
  text: A doctor in the dormitory rises {amenities.rest} level in Admin, in place of dropping one. Doctors may stay there, or come back to an entrance in groups, at {time.break-group} time a group.
  rules: amenities.rest, dormitory
  example: {people: {A1: [white doctor]}, play: [move doctor to dormitory], expect: {'count("yellow doctor")': 1}}
  takes: each, admin, round, doctor, in
  about: What does the dormitory do? How does the dormitory work? What happens to a doctor in the dormitory? Who can go to the dormitory?
  amenities.rest: How many levels does a doctor (gain|rise) in the dormitory? How many levels does the dormitory give?
  yes: Does a doctor level up in the dormitory? Can a doctor stay in the dormitory? Can a doctor stay in the dormitory for (2|several) rounds?
  no: Must a doctor (return|come back) from the dormitory? Does the dormitory earn money? Does a doctor drop a level in the dormitory? Must a doctor leave the dormitory after 1 round? Can a doctor in the dormitory treat a patient?
break-groups:
  text: Staff go on a break in groups of up to {amenities.group}. Each person takes {time.break} time to reach an entrance, and each group {time.break-group} more to the cafeteria or dormitory. Coming back takes each group {time.break-group}.
  rules: break-time, amenities.group, time.break, time.break-group
  example: time-for-a-break
  takes: staff, person, go, move, use
  amenities.group: How many (people|staff) can (be|go) in a group (to the cafeteria|for a break|to the dormitory)? How big can a (break|cafeteria) group be? What is the biggest group I can send to the (cafeteria|dormitory)?
  time.break + time.break-group: How much time (does a break take|to go to the cafeteria|to go to the dormitory)? How much time does it cost to send a (nurse|doctor|orderly) to the (cafeteria|dormitory)?
  time.break-group: How much time to (return|come back) from (the cafeteria|the dormitory|a break)?
  yes: Does (going on a break|going to the cafeteria|going to the dormitory|returning from the cafeteria|returning from the dormitory|returning from a break) take time? Can (2|3) (nurses|doctors|people) go to the cafeteria together? Can a group mix doctors and nurses?
time-for-a-break:
  3 * time.break + time.break-group: How much time to send 3 (people|staff|nurses|doctors) to the cafeteria?
new-hire-on-a-break:
  text: Staff who were hired this round cannot take a break yet.
  no: Can (a new|a just hired) (doctor|nurse|orderly|staff) (take a break|go to the cafeteria|go to the dormitory)? Can (a doctor|staff|someone) I hired this round (take a break|go to the cafeteria|go to the dormitory)?
break-by-helipad:
  text: Staff leave for a break by an entrance, never by a helipad.
  no: Can (staff|a doctor|a nurse|I) (use|leave by) the helipad (for a break|to go to the cafeteria|to go to the dormitory)?
  yes: Must staff use an entrance for a break?
orderly-on-a-break:
  text: An orderly on a break does not cut your costs, but earns ${amenities.meal} in the cafeteria and is paid as usual.
  rules: amenities.break, discount.orderly
  no: Does an orderly (on a break|in the cafeteria) reduce (upkeep|expenses)? Does an orderly (on a break|in the cafeteria) give the discount?
doctor-at-lunch:
  text: A doctor in the cafeteria stays at the same level, neither dropping nor rising.
  no: Does a doctor level up in the cafeteria?
  about: What happens to a doctor in the cafeteria?
ambulance:
  text: At the start of an Admit action, before any queue point is spent, you may take one patient from the ambulance lot into any service's pre-admissions, for 0 queue points. The ambulance is that patient's car, and must be parked.
  rules: ambulance.admit
  example: ambulance-brings-the-virus
  takes: patient, admit, use, each, action
  about: How does the ambulance work? What does the ambulance do? When can I take an ambulance patient? Which service (is|does) an ambulance patient (go to|)? Where does an ambulance patient go?
  no: Does an ambulance patient (cost|use|need) a queue point? Does an ambulance cost money? Must I take an ambulance patient? Can I take an ambulance after spending queue points? Does an ambulance replace my Admit action? Does an ambulance patient go directly to a treatment room? Can I take an ambulance (patient|) after using my queue points? Must I use the ambulance? Does (taking|) an ambulance use up my (whole|) Admit action? Can I take 2 ambulances in one action?
  yes: (Must I park|Do I need parking for|Does parking apply to) the ambulance? Does an ambulance (take a parking space|count as a car)? Can an ambulance patient go to any service? Can I choose the service of an ambulance patient? Must I take the ambulance (first|before spending queue points)? Can I admit normally after an ambulance? Do I need the Admit action for an ambulance? Do I get my (normal|) queue points after (taking|) an ambulance? Does an ambulance patient go to pre-admissions? Is the ambulance patient in addition to my normal (admissions|queue points)? Does the ambulance stay parked in my clinic? Can I take an ambulance patient and use all my queue points?
  "0": How many queue points does an ambulance cost?
  "1": How many ambulance (patients|) can I take?
  actions.repeats: How many times can I use the ambulance in a round?
ambulance-colours:
  text: Ambulances bring only white and yellow patients, taken from the general supply and not from the bag. The lot is refilled in Admin.
  rules: ambulance.colours, ambulance.supply, ambulance.admit
  takes: go, patient, carry, in
  no: Can (a red|an orange) patient (arrive by|be in) an ambulance? Do ambulance patients come from the bag? Can (a baby|an elder|an obese patient) arrive by ambulance?
  yes: Can a (white|yellow) patient (arrive by|be in) an ambulance? Are ambulance patients only white and yellow? Are ambulances refilled (every round|in Admin)? Are ambulance patients white and yellow?
  about: (What|Which) (color|) patients (come|arrive) by ambulance? What color are ambulance patients? When are ambulances refilled? Where do ambulance patients come from? Which colors can ambulance patients be?
  example: ambulance-brings-the-virus
ambulance-lot:
  text: The ambulance lot has {ambulance.extra-spaces} more space than there are players, as we assume, and it is filled up again in each Admin.
  rules: ambulance.extra-spaces, ambulance.supply
  example: ambulance-brings-the-virus
  takes: wait, start, round, each
  PLAYERS + ambulance.extra-spaces: How many (ambulances|ambulance spaces|ambulance patients) (are available|are waiting) with 2 players?
urban-design:
  text: At set-up you secretly take an easy, a medium and a hard Urban Design card, and keep one as your goal. At the end you gain its popularity if modules or pillars fill all of its positions, and otherwise lose its negative value. Extra modules and components do no harm.
  rules: urban-design.card
  example: pillars-meet-the-card
  takes: card, shape, end, than
  about: How does Urban Design work? What (does|is) (an|) Urban Design (do|)? What happens if I (fail|do not complete|do not finish|miss|complete) my Urban Design card? How (is|do I choose) (the|my) Urban Design card (scored|)? When is Urban Design scored? What counts for Urban Design? How much is an Urban Design card worth?
  yes: Can I (build|have) extra (modules|rooms) (outside the shape of|with|beyond) Urban Design? Do I lose (popularity|points) if I (fail|do not complete|miss) Urban Design? Is Urban Design secret? Must I fill all positions of Urban Design? Can I build more than (the Urban Design|the) card shows? Do I lose (popularity|points) if I do not finish Urban Design? Do I gain (popularity|points) if I complete Urban Design? Can I choose my Urban Design card?
  no: Do extra (modules|rooms) (outside the shape|) (ruin|hurt|spoil) Urban Design? Must my clinic match Urban Design exactly? Does a (garden|parking tile|helipad) count for Urban Design? Do I get partial points for Urban Design? Can I (change|swap) my Urban Design card? Can I score (2|all 3) Urban Design cards? Can other players see my Urban Design card? Do I get partial credit for (a nearly finished|an unfinished) Urban Design? Does the (type|color) of module matter for Urban Design? Must the rooms work for Urban Design? Does a (garden|parking tile) fill a place on my Urban Design card?
  "3": How many Urban Design cards do I (take|draw|get|choose from)?
  "1": How many Urban Design cards do I (keep|score)?
turning-the-card:
  text: An Urban Design card is read as printed, since nothing permits turning, mirroring or sliding it.
  open no: Can I rotate (my Urban Design card|the shape|the card)? Does a (mirrored|rotated) shape count for Urban Design?
sliding-the-card:
  open no: Can I (slide|move|shift) (the Urban Design shape|my Urban Design card) (to another part of my board|)? Can I build the Urban Design shape anywhere on my board?
janitor:
  text: A janitor takes ${janitors.saving} off the conveyor fee, and can move a conveyor as one of a Build action's components. Janitors are hired in place of a doctor, stand in any module and take up no room.
  rules: janitors.saving, janitors.refit, janitors.anywhere
  example: janitor-in-a-full-room
  takes: each, money
  about: What does a janitor do? How do janitors work?
  N * janitors.saving: How much does a janitor (save|reduce the conveyor fee|reduce conveyor maintenance)? How much do janitors save on conveyors?
  no: Does a janitor (count toward|take up|affect|use) (capacity|room capacity|space in a room)? Must a janitor be (on|with) a conveyor to reduce the (fee|maintenance)? Can the conveyor (fee|maintenance) go negative with janitors? Does a janitor (clean|reduce upkeep for) rooms?
  yes: Can a janitor (go|stand) (in any module|in a full room|anywhere)? Does a janitor (replace|take the place of|use the slot of) the doctor when hiring? Do (2|) janitors stack? Does a janitor reduce the conveyor (fee|maintenance)? Is a janitor hired instead of a doctor? Does a janitor reduce the conveyor fee from any room?
janitor-moves:
  text: In place of one of a Build action's components, and for no money, a janitor who is in a module with a conveyor moves it to any other module of the same building.
  rules: janitors.refit
  example: janitor-conveyor-across-buildings
  takes: janitor
  about: How (do I|does a janitor) move a conveyor? Where can a janitor move a conveyor? Where must a janitor be to move a conveyor?
  yes: Can a janitor move a conveyor (to another floor|)? Must (a janitor be in the same module|the janitor be with the conveyor|I have a janitor) to move a conveyor? Does moving a conveyor (count as|use|take) (a component|one of my 2 builds|a Build action)? Must a moved conveyor stay in the same building? Does moving a conveyor replace building a component?
  no: Does moving a conveyor cost money? Can a janitor move a (module|room)? Must I pay to move a conveyor? Does it cost anything (for a janitor|) to move a conveyor?
  "0": How much does it cost (for a janitor|) to move a conveyor?
  changes: moving-tiles
conveyor-fee:
  text: With Janitors, a clinic with any conveyors pays a maintenance fee each round. It is ${janitors.fee}, plus the highest floor built on, plus $1 for each building where patients can be treated, less ${janitors.saving} for each janitor, down to $0.
  rules: janitors.fee, janitors.saving, conveyor-floor
  example: conveyor-fee-and-unfinished-building
  takes: janitor, building, work, top, floor, hire, pay, cost, NO
  count:janitor * janitors.saving * -1 + janitors.fee + FLOOR + count:building max 0: How much is the conveyor fee with janitors?
  about: How is (conveyor maintenance|the conveyor fee) (calculated|worked out) with janitors? (What|How much) is (the conveyor fee|conveyor maintenance with janitors)? What is the conveyor maintenance formula?
  no: Do I pay (the conveyor fee|maintenance with janitors) if I have no conveyors? Does the conveyor (fee|maintenance) depend on the number of conveyors?
  yes: Do I pay the conveyor (fee|maintenance) if I have no janitor? Do conveyors have upkeep with janitors?
pharmacy:
  text: With the Pharmacy, a Hire action may buy one capsule in place of a doctor, and it goes into a hub of your choice. A nurse carries it to a treatment room with no doctor, and spends it there to act as a doctor of its colour.
  rules: pharmacy.buy, pharmacy.carry, pharmacy.dose
  example: capsule-under-a-dish
  about: How (does the pharmacy|do capsules) work? What (does the pharmacy|does a capsule) do? How do I (buy|get|use) a capsule? Where does a capsule go when I buy it? Where do I put a (bought|) capsule? Which action buys a capsule?
  yes: Does buying a capsule (replace|take the place of) (hiring a doctor|the doctor)? Can I put a capsule in any hub? Does buying a capsule use a Hire action? Is a capsule (used up|spent|discarded|gone) after (use|treating)? Is a capsule (used up|consumed)? Is a capsule bought instead of (hiring|) a doctor? Does a capsule's price depend on its color? Does a capsule go into a hub when I buy it? Do I pay for a capsule?
  no: Can I (reuse a capsule|use a capsule twice|use a capsule again)? Can I put a bought capsule directly in a treatment room? Can a capsule treat 2 patients? Does a capsule (need|take) a parking space? Does the nurse keep the capsule after (using it|treating)? Does a capsule (cost|have) upkeep?
  "1": How many capsules can I buy (in one action|at once|)?
carrying-capsules:
  text: Only a nurse carries a capsule, one at a time and at no extra time. The nurse must end in a treatment room. An operating room or outpatient services will not do, and the nurse cannot drop the capsule off and walk on.
  rules: pharmacy.carry
  example: capsule-in-the-icu
  takes: nurse, together
  about: Who can carry (a capsule|capsules)? How does a capsule (get|move) to (a|the) (room|patient)? Where can a nurse (take|carry) a capsule?
  "1": How many capsules can a nurse carry? How many capsules can a nurse hold?
  no: Does carrying a capsule (slow the nurse|take extra time|cost time)? Can a nurse (drop|drop off|leave) a capsule and (keep moving|move on|continue)? Can a nurse (carry|take) a capsule to (the operating room|outpatient|the ER)? Can a nurse drop a capsule and walk on? Can anyone other than a nurse carry a capsule? Can a nurse leave a capsule in a room and go on to another? Can a nurse (have|handle|hold) 2 capsules (at once|)?
  yes: Must a capsule (go|be carried) to a treatment room? Must I have a nurse to (use|carry) a capsule? Can only (a nurse|nurses) carry capsules? Must the nurse (stop|stay|end her move) where the capsule is used? Must a nurse pick up the capsule from the hub?
capsule-dose:
  text: In a treatment room with no doctor in it, a nurse spends a capsule to treat as a doctor of its colour. Each level between the capsule and the patient takes one more nurse.
  rules: pharmacy.dose
  example: capsule-with-a-doctor-present
  takes: nurse, treatment-room, room, in
  no: Can I use a capsule (if there is a doctor in the room|with a doctor present)? Can a doctor use a capsule? Must a capsule match (the patient|the color)? Do I need a doctor to (use|treat with) a capsule? Can a nurse (use|give) a capsule if a doctor is in the (same|) room?
  yes: Can a nurse treat (a patient|) (alone|) with a capsule? Can I use a capsule on a patient of a different color? Does a patient treated with a capsule pay the (full|normal) fee? Does a nurse with a capsule (count|act) as a doctor? Can I treat a patient with only a nurse and a capsule?
  about: Who can use a capsule? What if the capsule is a different color from the patient?
  "1": How many nurses (do I need|) for a matching capsule?
unsold-capsules:
  text: In Admin the capsules that nobody bought expire and leave the game, and new ones are drawn, {pharmacy.draws} for each player.
  rules: pharmacy.draws, unspent-capsule
  example: capsule-bag-runs-out
  takes: admin, pharmacy, round, each
  about: What happens to (unsold|unbought) capsules? When (is the pharmacy refilled|do capsules expire)? What happens to capsules that nobody buys?
  yes: Do (unsold capsules|capsules in the pharmacy|capsules that nobody bought) expire? Are unsold capsules (removed|discarded)?
  no: Do (unsold|expired) capsules (stay in the pharmacy|go back in the bag)? Do (unsold capsules|capsules that nobody bought) (stay|carry over) (for the next round|)?
  PLAYERS * pharmacy.draws: How many capsules are drawn (with 2 players|)?
keeping-a-capsule:
  text: A capsule that you bought stays until it is used. Only those still in the pharmacy expire.
  open no: Does (a capsule I bought|a capsule in my hub|a capsule in my clinic) expire? Do capsules that I (own|have|bought) expire?
  open yes: Can I (keep|save) a capsule (for later|for the next round)?
hospice:
  text: You start with {capacity.hospice} elders in your hospice, and each pays ${hospice.rent} a round while there, as income that can buy popularity. Nurses treat one in a treatment room for ${fee.elder}. Each still in the hospice at the end dies, for -{penalty.death} popularity.
  rules: hospice.rent, capacity.hospice, hospice.end
  example: {step: business, people: {hospice: [4 elders]}, play: [buy 1 popularity], expect: {income: 8, popularity: 1}}
  takes: each, round, money, hospice, in
  about: How (does the hospice|do elders) work? What (does the hospice|do elders) do? What happens to elders (in the hospice|) at the end?
  capacity.hospice: How many elders (do I start with|are in the hospice|does each player get)?
  N * hospice.rent: How much does (an elder in|an elder waiting in|an elder staying in|) the hospice (earn|pay)? How much does an elder (earn|pay) each round?
  yes: Can (hospice money|hospice income|the money from elders) buy popularity? Do elders in the hospice (earn money|die at the end)? Does hospice money count as income? Do elders (in the hospice|) pay (every round|rent)? Do I lose points for elders (left in the hospice|that I never treated)? Can I move (2|4|all) elders in one round?
  no: (Is|Does) the hospice (refilled|get new elders)? Do elders (worsen|have a color)? Do I (need queue points|need the Admit action) for an elder? Must I admit an elder? Does the hospice cost upkeep? Do elders go through pre-admissions? Can an elder go back to the hospice? Does an elder in (a treatment room|my clinic) pay rent? Must I bring (in|) the elders (in|) (before the end|)?
treating-elders:
  text: Nurses treat an elder, never a doctor, though one may be present. It must be in a working treatment room, of any service, with no other patient in it, not even another elder.
  rules: hospice.alone, elder-nurses, hospice.capacity, hospice.no-service
  example: doctor-with-an-elder
  takes: room, treatment-room, same, together, in
  about: Who (can treat|treats) an elder? (How|Where) (do|can) I treat an elder? What do I need to treat an elder? Which service (treats|is) an elder?
  no: Can I treat 2 elders (in one room|)? Can an elder be treated with (another|a normal|a) patient in the room? Do I need a doctor (to treat|for) an elder? Does an elder need a (specific|particular|matching) (service|hub)? Can a nurse treat an elder who is in a room with (a white|a yellow|another) patient?
  yes: Must an elder be (alone|the only patient) (to be treated|)? Can an elder be treated in any service? Can a nurse (alone|) treat an elder (alone|with a doctor present|with a doctor in the room)? Does an elder count (toward capacity|as a patient)? Do I need a nurse to treat an elder? Can an elder use a treatment room of any service? Can only nurses treat elders? Does an elder need the room alone? Does an elder count toward the 2 patient limit?
  "1": How many nurses (do I need to treat|for) an elder?
elder-pace:
  text: An elder takes {hospice.to-entrance} time from the hospice to an entrance, and {hospice.step} for each step after that. Elders bring no car, and cannot use a helipad.
  rules: hospice.step, hospice.to-entrance, hospice.no-helipad
  example: elder-walks-in
  takes: move, go, use
  hospice.to-entrance: How much time (does an elder take|for an elder) (from the hospice|) to (an|reach the) entrance?
  yes: (Are|Do) elders (slower|move slower|take more time)? Do elders take (twice as long|double time) to move? Must elders use an entrance?
  no: Does a car leave when an elder (is treated|goes home)? Do I remove a car for (a treated|an) elder? Do elders (from the hospice|) (need parking|bring a car)?
  about: How do elders move? Which patients cannot use the helipad?
  hospice.step: How slow (is an elder|are elders)?
virus:
  text: Before Move, count each service's patients in all players' pre-admissions together. More than {virus.crowd} for each player brings a virus to that service. In Admin all its patients then worsen {virus.levels} levels, and the virus is removed.
  rules: virus.crowd, virus.levels
  example: virus-from-other-players
  takes: pre-admissions, service, patient, in, wait
  0 - PLAYERS * virus.crowd + N > 0: Does a virus (appear|happen|start) with 5 patients? Do 5 patients (trigger|cause) a virus? Do 5 patients in pre-admissions trigger a virus?
  about: How does the virus work? What (triggers|causes|starts) (a|the) virus? When (does the virus appear|does the virus happen|do I check for the virus|is the virus removed)? How do I avoid the virus? How long does the virus last? What is the virus?
  PLAYERS * virus.crowd + 1: How many patients (trigger|cause|does it take for|are needed for) (a|the) virus? How many waiting patients trigger the virus?
  virus.crowd: What is the virus limit for each player?
  yes: Do (other players'|all players') patients count (for|toward) the virus? Is the virus (removed after Admin|checked before Move)? Does the virus affect (all players|everyone)? Can 2 services have a virus? Does the virus (go away|end) (after 1 round|after Admin|by itself|)? Can there be 2 viruses at once? Does the virus affect (my opponents|other players)?
  no: Does the virus (stay|last) (for the next round|forever|after Admin)? Do patients (in treatment rooms|on the notepad) count (toward|to trigger) the virus? Does the virus affect (other services|doctors|staff|nurses)? Does the virus spread to other (services|rows)? Does exactly 2 patients for each player trigger the virus?
  PLAYERS * virus.crowd: How many (waiting|) patients (are safe from the virus|can wait with no virus)?
virus-effect:
  text: In Admin every patient of an infected service, in a room, in pre-admissions or on the notepad, worsens {virus.levels} levels. So white becomes orange, yellow becomes red, and orange and red die, at -{penalty.death} popularity for each of yours.
  rules: virus.levels, penalty.death
  example: virus-and-usual-worsening
  takes: patient, service, admin
  about: What does the virus do (to a white patient|to a yellow patient|to an orange patient|to a red patient|)? What (does|happens to) a (white|yellow|orange|red) patient (become|) with the virus?
  virus.levels: How many levels (does a patient worsen with|does) the virus (worsen|)?
  N * penalty.death: How much (popularity|) do I lose (when a patient dies of|for a death from) the virus?
  yes: Does (an orange|a red) patient die (of|from) the virus? Does the virus affect patients in (a treatment room|the operating room|pre-admissions)? Can the virus kill (a patient|patients)? Do I lose popularity if the virus kills a patient? Does a white patient become orange with the virus? Does a yellow patient become red with the virus? Does the virus make patients worsen (faster|more)?
  no: Does a (white|yellow) patient die (of|from) the virus?
virus-and-icu:
  open no: Does the virus (affect|kill) (a patient in|) the ICU?
virus-on-the-notepad:
  yes: Does the virus affect patients (only|) on the notepad?
pillar:
  text: A pillar stands on an empty ground space, on a module or on another pillar, and modules can be built on top of it. It is no module, so it holds nobody.
  rules: pillars.build, price.pillar
  example: pillars-meet-the-card
  about: What (does a pillar do|are pillars for)? How do pillars work? Where can (I put|I build|) a pillar (go|)?
  no: Is a pillar a module? Can people (stand|wait) (in|on) a pillar? Does a pillar (need a hub|have a color)?
  yes: Can I build (above|on) a pillar? Can I stack pillars? Can a pillar (support|hold up) a (room|module)?
bonus-pillar:
  text: Once a round, a Build action may add one pillar beyond its {build.components} components. You still pay for it, and further pillars count as ordinary components.
  rules: pillars.build, price.pillar
  example: bonus-pillar-twice
  takes: each, round, build
  "1": How many (bonus|extra|free) pillars can I build?
  yes: (Do|Must) I pay for the (bonus|extra) pillar? Does the (bonus|extra) pillar cost money? Can I build a pillar (in addition to|on top of|as well as) my 2 components? Can I build a pillar as a (third|normal) component? Is a pillar (an extra|a bonus) build? Does a (normal|second|) pillar count as a component?
  no: Does the (bonus|extra) pillar count as (a component|one of my 2 builds)? Can I build 2 (bonus|extra|free) pillars (in a round|)?
  about: How does the bonus pillar work?
pillar-beside-a-car:
  text: Cars parked on the streets around a space do not keep a pillar off it, as they would a module.
  yes: Can I (put|build) a pillar (with cars parked around the space|next to a car)?
climbing-a-pillar:
  open no: Can people (go through|climb) a pillar?
utility-work:
  text: You cannot build on a space with underground utility work, no car parks on a street that touches it, and people must walk around it. A pair of conveyors can carry them across.
  rules: utility-work
  example: stretcher-around-utility-work
  takes: person, staff, patient, space, street, car
  about: What does utility work do? How does utility work work? Where does utility work go? How do I set up utility work?
  no: Can I build (on|above|a garden on|a module on|a pillar on) utility work? Can I park (next to|on) utility work? Can people (go through|go over|move on) utility work? Can I remove utility work? Does utility work (go away|end)? Must all players use the same utility work (scenario|layout)?
  yes: Can (a conveyor|people use a conveyor to|2 conveyors) (cross|go over) utility work? Must people (walk|go) around utility work? Can I build next to utility work? Can players use different utility work (scenarios|layouts)? Is utility work there for the whole game? Does utility work block (parking|movement|building)? Can people walk around utility work?
dish:
  text: A satellite dish is built on top of a module, like a helipad and at its price. Each patient treated in a treatment room anywhere straight below it pays ${fee.dish} more, on top of gardens and extinguishers. Operating rooms and outpatient services get nothing.
  rules: fee.dish, satellite-tv.build
  example: dish-above-a-pillar
  about: What does a dish do? How does a dish work? Where can (I put|I build|) a dish (go|)? Which rooms (does a dish affect|get the dish bonus)?
  yes: (Do|Does) the dish (bonus|) stack with (a garden|the garden bonus|an extinguisher)? Does a dish (affect|work for|reach) (all rooms below|a room 2 floors below|2 treatment rooms below|a room several floors down)? Must a dish be (above the room|on a roof|on top of a module|straight above)? Does a dish (cover|affect) 2 treatment rooms in the same column? Does a dish help a treatment room (2 floors|) straight below? Does the dish bonus reach a (room|treatment room) (2|3) floors (down|below)? Does a dish on the roof (count|pay) for a treatment room on the ground floor? Does a dish cost the same as a helipad? Does the dish bonus apply to (each patient|both patients)?
  no: Must a dish be directly (above|on) the treatment room? Does a dish affect (adjacent rooms|the whole building|the whole floor)? Does a dish (give a queue point|count as an entrance)? Must a dish be directly on top of the room? Do 2 dishes stack? Can people enter by a dish?
obstetrics:
  text: With Obstetrics, pregnant women wait in the university. In place of hiring you may rush one to an entrance or helipad, for no money and {obstetrics.rush} popularity at once, if you can park her car.
  rules: obstetrics.rush, rushing
  example: rushing-and-hiring
  takes: rush, use, hire, university, pregnant-woman
  about: How (does Obstetrics|do pregnant women) work? What does Obstetrics do? How do I (get|rush|admit) a pregnant woman? Which action (takes|gets) a pregnant woman? Where do pregnant women (wait|come from)?
  obstetrics.rush: How much popularity for (rushing|taking) a pregnant woman? What is the reward for (picking up|rushing) a pregnant woman?
  "0": How much does (rushing|) a pregnant woman cost?
  no: Does (rushing|taking) a pregnant woman cost money? Do I pay (for|to rush) a pregnant woman? Does a pregnant woman (go to pre-admissions|cost a queue point|have a service)? Does it cost anything to take a pregnant woman?
  yes: Do I get popularity for (rushing|taking) a pregnant woman? Does (rushing|) a pregnant woman use a Hire action? Is a pregnant woman (taken|rushed) instead of hiring? Does a pregnant woman go (directly|) to an entrance?
births:
  text: In Obstetrics a birth takes a treatment room, a white doctor and a yellow doctor, with a nurse for each level by which your two doctors differ from those. It pays ${fee.birth}, plus the usual bonuses.
  rules: fee.birth, nurses
  example: birth-with-bonuses
  takes: pregnant-woman, treat, money
  about: (What|Who|Which doctors) do I need (for a birth|to treat a pregnant woman)? How do I (deliver a baby|treat a pregnant woman)? Where (is|can I do) a birth?
  fee.birth: How much does a birth (pay|earn)? How much do I get for a birth?
  "2": How many doctors (do I need|) (for a birth|to treat a pregnant woman)?
  "1": How many nurses do 2 (yellow|white) doctors need for a birth?
  yes: Can 2 (yellow|white) doctors and (1|a) nurse (do a birth|treat a pregnant woman)? Do 2 (yellow|white) doctors need a nurse for a birth? Do (gardens|dishes|extinguishers) add to (the fee for|) a birth? Does a pregnant woman (leave|go home) after a birth? Can a birth be in a treatment room of any service? Does a (pregnant woman|birth) need a white and a yellow doctor?
  no: Can (1 doctor|a doctor alone) (do a birth|treat a pregnant woman)? Can 2 (yellow|white) doctors alone do a birth? Can I deliver the baby with only 1 doctor? Can a birth be in the operating room?
failed-birth:
  text: A pregnant woman whom you rushed in but do not treat in that round goes home, and you lose {obstetrics.failed} popularity.
  rules: obstetrics.failed
  example: pregnant-woman-left-outside
  takes: popularity, score, each
  about: What happens (to an untreated pregnant woman|if I fail a birth|if I cannot deliver the baby)?
  N * obstetrics.failed: How much do I lose (for an untreated pregnant woman|if I fail to treat a pregnant woman|if I fail a birth|if I cannot deliver the baby)? What is the penalty for (not delivering the baby|no birth|a failed birth)?
  no: Does an untreated pregnant woman (stay|die|worsen)?
  yes: Do I lose popularity if I (fail|cannot do) a birth? Does an untreated pregnant woman go home?
bad-publicity:
  text: Every pregnant woman left in the university before Move costs the most popular player {obstetrics.publicity} popularity, and goes home. In Admin the least popular player chooses how many come next round.
  rules: obstetrics.publicity, leader
  example: bad-publicity-after-rumors
  takes: popularity, each, pregnant-woman, university, unused, most, player
  about: What is bad publicity? Who (gets|suffers|loses popularity for) (bad publicity|pregnant women left in the university)? What happens (to pregnant women left in the university|if nobody takes a pregnant woman)? Who chooses how many pregnant women (come|)? Who chooses the pregnant women? Who loses (popularity|) for pregnant women that nobody (takes|picks up)?
  N * obstetrics.publicity: How much (is|do I lose for) bad publicity? How much (popularity|) (does the leader|do I) lose for a pregnant woman (left|) in the university? How much does the leader lose (if pregnant women are not picked up|for pregnant women that nobody takes)?
  no: Does (everyone|every player) (get|lose popularity for) (bad publicity|pregnant women in the university)? Do pregnant women stay in the university for the next round?
  yes: Does the least popular player choose the pregnant women? Does the (leader|most popular player) lose popularity for pregnant women (left|) in the university? Do pregnant women (left|) in the university go home?
extinguisher:
  text: A fire extinguisher goes in a module, one in each. Every patient treated in a room adjacent to it pays ${fee.extinguisher} more, and entering its own module takes {extinguisher.step} more time.
  rules: fee.extinguisher, extinguisher.step
  example: extinguisher-in-the-room
  about: What does an extinguisher do? How do extinguishers work? Where can (I put|I build|) an extinguisher (go|)?
  yes: Does an extinguisher (slow people|slow movement|cost extra time)? (Do|Does) (2 extinguishers|an extinguisher and a garden) stack?
  extinguisher.step: How much extra time (does|for) an extinguisher (cost|add|)?
extinguisher-in-the-room:
  open no: Does an extinguisher (count for|give its bonus to|work in) (the same room|the room that it is in)?
workaholic:
  text: A workaholic doctor costs ${price.workaholic-doctor}, and treats {workaholic.red} red, {workaholic.orange} orange, {workaholic.yellow} yellow or {workaholic.white} white patients at once in a treatment room, with no nurse. They leave at the end of that round.
  rules: workaholic.leaves, workaholic.rooms, workaholic.white, workaholic.yellow, workaholic.orange, workaholic.red
  example: workaholic-under-a-dish
  takes: together, round
  about: What does a workaholic do? How do workaholics work? How many patients can a workaholic treat? When does a workaholic leave? What happens to a workaholic after treating?
  workaholic.white: How many white patients can a workaholic treat?
  workaholic.yellow: How many yellow patients can a workaholic treat?
  workaholic.orange: How many orange patients can a workaholic treat?
  workaholic.red: How many red patients can a workaholic treat?
  yes: Does a workaholic leave (after treating patients|)? Does a workaholic leave after 1 round?
  no: Does a workaholic (stay after treating patients|stay|need a nurse|drop a level)? Can a workaholic treat (patients of different colors|again next round)? Can a workaholic treat 2 red patients?
virus-and-elders:
  open no: Does the virus affect elders? Are elders affected by the virus?
nurse-in-the-dormitory:
  open yes: Can only doctors go to the dormitory?
