# What each reading of an open rule says, so that an answer can describe it. The default comes first.
popularity-floor: {none: popularity can fall below 0, zero: popularity stops at 0}
pool-tables: {add: both sets of extra pieces go in the bag, one-table: only one table fills the bag}
supply-reach: {any: a supply room above or below serves a treatment room, same-floor: a supply room serves only treatment rooms on its own floor}
join-buildings: {allowed: a new module may join two buildings, forbidden: no module may join two buildings}
last-admin: {played: the last round has its Admin, skipped: the last round has no Admin}
care.optional: {"yes": treating is optional, "no": a patient who can be treated must be}
build.supply-first: {"no": a treatment room may be built before it has a supply room, "yes": a treatment room must touch a supply room when it is built}
build.beside-gardens: {allowed: a building beside a garden may still grow, forbidden: a building beside a garden can grow no more}
laboratory.red-doctor: {earns: a red doctor earns the laboratory's popularity too, earns-nothing: the laboratory gives popularity only for a doctor who rises}
building-needs: {any-care: any module that can treat makes a further building score, treatment-room: only a working treatment room makes a further building score}
open-ground: {crossed: people can cross any ground space, modules-only: people walk only through modules}
orderly-discount: {upkeep: orderlies reduce only upkeep, all-expenses: "orderlies reduce all expenses, wages included"}
competing-popularity-prices:
  own-rate-wins: Finance or a star's rate replaces the event's price
  event-wins: the event's price of popularity holds over Finance and a star's rate
  add: the changes to the price of popularity add up
gardens-at-specials:
  count: gardens add to the fee in an operating room, an ICU or a scanner
  ignored: gardens add nothing in an operating room, an ICU or a scanner
specialist-slot: {doctor: a specialist takes the doctor's hiring option, extra: a specialist is hired on top of the usual options}
university.redraw: {redraw: another doctor is drawn for a surplus surgeon or workaholic, leave-a-gap: a surplus surgeon or workaholic leaves a gap}
time.to-entrance: {0: reaching an entrance takes no time, 1: walking to an entrance takes 1 time}
break-time: {per-person: each person pays the time to the entrance, per-group: each group pays the time to the entrance once}
dormitory: {doctors: only doctors go to the dormitory, anyone: "nurses and orderlies may go to the dormitory too, and never come back"}
break-again: {at-once: staff back from a break may take another at once, after-coming-in: staff must come in before their next break}
beds.usual-use: {ordinary-only: a bed enlarges only a room's ordinary capacity, every-use: a bed also adds a place for newborns or a gynecologist's patients}
beds.workaholic: {may-enter: a workaholic may enter a room with a bed, barred: no workaholic enters a room with a bed}
ceo-timing: {this-round: only this round's CEO can be hired, any-on-the-desk: any CEO on the desk can be hired}
coffee-for-the-slow:
  free: coffee makes the step free for elders and obese patients too
  one-less: coffee takes 1 off a slow step
  no-effect: coffee does nothing for elders and obese patients
star-rates: {as-printed: a match offers the dear rate and a miss the cheap one, swapped: a match offers the cheap rate and a miss the dear one}
star-fee: {none: a treated star pays no fee, colour: a treated star pays the fee of their colour}
limousines: {all: every limousine pays until it leaves, unadmitted: only the limousines of stars not yet admitted pay, admitted: only admitted stars' limousines pay}
limousine-money: {income: limousine money can buy popularity, savings: limousine money goes to savings}
cosmetic-rooms: {starting-room: only the starting operating room is kept for stars, all: every operating room is kept for stars}
stars-worsen: {never: pop stars never worsen, "yes": admitted pop stars worsen like patients}
star-left-inside: {no-penalty: an admitted star costs nothing at the end, penalty: "an admitted, untreated star costs the penalty too"}
event-timing: {own-round: an Immediate event happens at the start of its own round, on-reveal: an Immediate event happens when it is revealed}
arson-penalty: {per-death: Arson costs popularity for each death, flat: "Arson costs popularity once, whoever dies"}
arson-above: {stay: the tiles over a burnt room stay, collapse: the tiles over a burnt room collapse}
events.panic-exempt: {stay: "elders, babies, stars and women do not panic", go-back: "elders, babies, stars and women go back where they came from"}
events.staffing-parking: {no-nurse: with nowhere to park the free nurse does not come, comes-anyway: the free nurse comes even with nowhere to park}
extinguisher-reach: {adjacent: only extinguishers in adjacent modules add to the fee, own-room-too: an extinguisher in the room itself adds to the fee too}
pill-patient: {stays: a patient who buys a pill stays, goes-home: a patient who buys a pill goes home}
newborn-capacity: {split: mother and baby are not treated in one room at once, mix: mother and baby can be treated in one room at once}
gynecologist-bonuses: {flat: no bonus adds to the gynecologist's fees, apply: gardens and the like add to the gynecologist's fees}
pill-penalty: {own: each player loses only for their own unsold pills, shared: everyone loses for all unsold pills}
elder-nurses: {at-least-one: an elder needs at least one nurse, none: an elder is treated even with no nurse}
elder-left-inside: {no-penalty: an elder inside the clinic costs nothing at the end, dies: an elder inside the clinic dies at the end too}
elder-roommate: {at-start: an elder must be alone when care begins, in-turn: an elder can be treated once a roommate is cured}
icu-fee: {full: the ICU pays the full fee each time, difference: the ICU pays the difference for a patient who stays}
icu.neighbours: {barred: the ICU is never next to another special module, if-built-second: the ICU may be built next to a special module that is already there}
encounter-time: {per-encounter: the time is paid for each encounter, per-restroom: the time is paid for each restroom, per-person: the time is paid for each person}
dirty-restroom: {each: each dirty restroom costs the fee in place of its upkeep, once: the fee is paid once in all, added: the fee comes on top of the upkeep}
off-duty-travel: {walk: off-duty staff spend time to reach a restroom, free: off-duty staff reach a restroom in no time}
restroom-score: {added: restrooms add encounters before the winner is found, not-added: restrooms add no encounters}
effects-from-restroom: {persist: "a CEO, surgeon or janitor in a restroom still counts", "off": "a CEO, surgeon or janitor in a restroom has no effect"}
ceo-and-cleaning: {waived: a CEO waives the fee for a dirty restroom, due: the fee for a dirty restroom is due even with a CEO}
inside.critical: {another-piece: red patients take part like any other, red-patients: "red patients are the critical ones, and take no part"}
inside.restrooms-an-action: {any-number: one action may add any number of restrooms, one: one action adds one restroom at most}
conveyor-floor: {working-buildings: only buildings that can treat set the conveyor fee's floor, all-buildings: every building counts for the conveyor fee's floor}
conveyor-fee: {separate: the conveyor fee is an expense of its own, upkeep: the conveyor fee is part of upkeep}
janitors.roof-counts: {any-tile: roof tiles and pillars count toward a building's top floor, modules-only: only modules count toward a building's top floor}
scanner-secretary: {fits: a hub with a scanner still holds a secretary, does-not-fit: a hub with a scanner holds no secretary}
scanner-as-room: {"no": "a hub with a scanner is no treatment room for dishes, capsules and elders", "yes": "a hub with a scanner is a treatment room for dishes, capsules and elders"}
morgue-deaths: {admin-only: the morgue takes only those who die in Admin, any: the morgue takes anyone who dies}
morgue-use: {compulsory: the dead must go to the morgue, optional: a player may decline the morgue}
after-the-er: {same-round: a patient sent on from the emergency room can be treated at once, next-round: a patient sent on from the emergency room waits for the next round}
emergency-room.car: {leaves: a patient who is turned away takes a car along, stays: the car of a patient who is turned away stays}
radiology-level: {instead: Radiology's rise replaces the doctor's drop, then-drops: a doctor in Radiology rises and then drops a level}
radiology-note: {popularity: each use of Radiology gives popularity, nothing: Radiology gives no popularity}
obese-queue: {advance: Admin moves obese patients along the notepad, stay: only queue points move obese patients}
obese-popularity: {every-round: an untreated obese patient earns popularity every round, once: an untreated obese patient earns popularity once}
in-the-clinic: {modules-only: only patients in modules are in the clinic, pre-admissions-too: patients in pre-admissions are in the clinic too}
obesity.supply: {once-each: cured obese patients never come back, recycled: cured obese patients come back to the notepad}
obese-at-a-scanner: {on-top: obese patients wait in a scanner's hub beside its patient, as-its-patient: an obese patient takes the scanner's one place}
rushing: {whole-action: rushing a woman in takes the whole Hire action, doctor-slot: rushing a woman in takes only the doctor's option}
leader: {by-popularity: the most popular player is the leader, by-turn-order: the last in turn order is the leader}
fewest-women: {none: the university may get no pregnant woman, one: the university gets at least one pregnant woman}
spaces-for-women: {vacant: pregnant women take only vacant university spaces, any: pregnant women may displace doctors in the university}
grown-baby: {any-service: a baby turned white can be treated in any service, untreatable: a baby turned white cannot be treated}
baby-draw: {uses-the-draw: a row that draws a baby does not draw again, redraw: a row that draws a baby draws again}
pediatrics.room: {bonuses-only: the pediatric room is a treatment room only for bonuses, fully: the pediatric room is a treatment room for Arson and the emergency room too}
full-row-draw: {none: a full row draws nothing, for-a-baby: "a full row still draws, in case it is a baby"}
capsules-in-a-room: {one-per-patient: a room may use a capsule for each patient, one: a room uses one capsule in a round}
unspent-capsule: {stays: a bought capsule stays until it is used, expires: a bought capsule expires in Admin}
pharmacy.births: {"yes": capsules may replace the doctors at a birth, "no": a birth needs real doctors}
walking-through-pillars: {"no": nobody climbs or crosses a pillar, "yes": people can climb and cross pillars}
pillars-in-buildings: {split: a pillar joins no buildings, join: modules with pillars between them are one building}
round-vii.gaps: {none: the seventh round has no event and no CEO, extend: the seventh round has an event and a CEO too}
round-vii.secretaries: {both: Round VII and Secretaries are both played, side-a-only: with Round VII no secretaries are hired}
stretcher-patients: {pre-admissions: stretchers carry only patients from pre-admissions, anyone: "stretchers also carry elders, babies, stars and women"}
stretcher-trips: {one-a-round: a team carries one patient in a round, any-number: a team may carry any number of patients in a round}
virus-worsening: {in-all: the virus's levels include the usual one, on-top: the virus's levels come on top of the usual one}
virus-in-icu: {immune: the virus spares a patient in the ICU, hit: the virus reaches a patient in the ICU}
virus-elsewhere: {hit: the virus reaches modules that its list leaves out, immune: the virus spares modules that its list leaves out}
virus-deaths-waiting: {penalty: the virus's deaths in pre-admissions cost popularity, free: the virus's deaths in pre-admissions cost nothing}
virus-on-the-notepad: {before-returns: the virus strikes the notepad before its patients go back to the bag, after-returns: the virus strikes the notepad after its patients go back to the bag}
card-placement: {fixed: the card's shape is built where it is printed, shifted: "the card's shape may be slid, but not turned", turned: the card's shape may be slid and rotated}
