# The values in your own box. Keep this as clinic-rules.yaml where you run clinic, or pass it with --rules.
# Write a value after a colon once you have checked it, even if it is ours: it then stops being an assumption.
# A line left blank keeps our value.

# See the popularity track.
popularity-floor:                      # ours: none (or zero). Whether popularity can fall below 0.

# See the player board.
upkeep.module:                         # ours: 1. Upkeep of each module other than a hub.
upkeep.garden:                         # ours: 1. Upkeep of each garden.
wage.white-doctor: 3                   # ours: 1. Wage of each white doctor.
wage.yellow-doctor:                    # ours: 2. Wage of each yellow doctor.
wage.orange-doctor:                    # ours: 3. Wage of each orange doctor.
wage.red-doctor:                       # ours: 4. Wage of each red doctor.
wage.nurse:                            # ours: 1. Wage of each nurse.
wage.orderly:                          # ours: 1. Wage of each orderly.
capacity.pre-admissions:               # ours: 4. Patients of one service in pre-admissions.

# See the hub tiles.
stock.psychiatry-hub:                  # ours: 4. Tiles in the game: psychiatry hub.
stock.cardiology-hub:                  # ours: 3. Tiles in the game: cardiology hub.
stock.ophthalmology-hub:               # ours: 3. Tiles in the game: ophthalmology hub.
stock.orthopedics-hub:                 # ours: 3. Tiles in the game: orthopedics hub.
stock.neurology-hub:                   # ours: 3. Tiles in the game: neurology hub.

# See the main board.
price.entrance:                        # ours: 1. Price of each entrance.
price.garden:                          # ours: 1. Price of each garden.
price.parking:                         # ours: 1. Price of each parking.
price.parking-garage:                  # ours: 1. Price of each parking garage.
price.helipad:                         # ours: 5. Price of each helipad.
price.conveyor:                        # ours: 2. Price of each conveyor.
stock.nurse:                           # ours: 1. Nurses on offer each round, for each player.
price.nurse:                           # ours: 2. Price of a nurse.
price.orderly:                         # ours: 1. Price of an orderly.

# See the parking tiles.
capacity.parking:                      # ours: 2. Cars on a parking tile.
capacity.parking-garage:               # ours: 3. Cars in a parking garage.

# See the final scoring table.
score.white-doctor:                    # ours: 2. Final score for each white doctor.
score.yellow-doctor:                   # ours: 3. Final score for each yellow doctor.
score.orange-doctor:                   # ours: 4. Final score for each orange doctor.
score.red-doctor:                      # ours: 5. Final score for each red doctor.
score.nurse:                           # ours: 1. Final score for each nurse.
score.orderly:                         # ours: 1. Final score for each orderly.
penalty.white-patient:                 # ours: 1. Final loss for each white patient left.
penalty.yellow-patient:                # ours: 2. Final loss for each yellow patient left.
penalty.orange-patient:                # ours: 4. Final loss for each orange patient left.
penalty.red-patient:                   # ours: 5. Final loss for each red patient left.
score.treatment-room:                  # ours: 2. For each working treatment room, plus its floor.
score.building:                        # ours: 8. For each building after the first that treats patients.
time-per-popularity:                   # ours: 3. Time that costs 1 at the end.

# See the base rulebook.
penalty.debt:                          # ours: 1. Popularity lost for each $1 of expenses that cannot be paid.
time.from-helipad:                     # ours: 1. Time from a helipad to the module under it.

# See the university.
university.extra-spaces:               # ours: 1. Its spaces beyond one a player.
price.university-2:                    # ours: 3. The doctor on space 2.
price.university-3:                    # ours: 2. The doctor on space 3.
price.university-4:                    # ours: 1. The doctor on space 4.
price.university-5:                    # ours: 0. The doctor on space 5.

# See the special module's tile.
capacity.operating-room.doctor:        # ours: 1. Places for the doctor piece in each operating room.
capacity.operating-room.patient:       # ours: 1. Places for the patient piece in each operating room.
outpatient-services.divisor:           # ours: 2. Its income, gardens included, is divided by this.
capacity.outpatient-services.doctor:   # ours: 1. Places for the doctor piece in each outpatient services.
capacity.outpatient-services.patient:  # ours: 1. Places for the patient piece in each outpatient services.
laboratory.levels:                     # ours: 2. Levels that its doctor rises in Admin, in place of dropping.
capacity.laboratory.doctor:            # ours: 1. Places for the doctor piece in each laboratory.
triage.time:                           # ours: 2. Time that each triage takes off the round's, down to 0.

# Ambulance. See the Ambulance board.
ambulance.extra-spaces:                # ours: 1. Ambulance spaces beyond one a player.

# Ambulance. See its rules and pieces.
ambulance.supply:                      # ours: 9. White patients, and yellow ones, that ambulances can bring.

# Amenities. See the Amenities board.
amenities.rest:                        # ours: 1. Levels gained in the dormitory.

# CEO. See the CEO's Desk board.
price.ceo:                             # ours: 5. Price of the CEO.

# Fire Extinguishers. See the base box.
stock.fire-extinguisher:               # ours: 12. Extinguishers in the game.

# Gynecologists. See the Specialty Pharmacy board.
penalty.pill:                          # ours: 1. Final loss for each unsold pill.

# Janitors. See the final scoring table.
score.janitor:                         # ours: 0. Final score for each janitor; the book names none.

# Janitors. See the Maintenance Shop board.
price.janitor:                         # ours: 2. Price of a janitor.
stock.janitor:                         # ours: 2. Pieces for each player: janitor.

# New Appointments. See side B of the Appointments overlay.
notepad.psychiatry.spaces:             # ours: 4. Spaces in the psychiatry row.
notepad.cardiology.spaces:             # ours: 5. Spaces in the cardiology row.
notepad.ophthalmology.spaces:          # ours: 4. Spaces in the ophthalmology row.
notepad.orthopedics.spaces:            # ours: 5. Spaces in the orthopedics row.
notepad.neurology.spaces:              # ours: 4. Spaces in the neurology row.
notepad.pediatrics.spaces:             # ours: 4. Spaces in the pediatrics row.
notepad.psychiatry.cross:              # ours: 1. 1 if the psychiatry row ends in a red cross.
notepad.cardiology.cross:              # ours: 0. 1 if the cardiology row ends in a red cross.
notepad.ophthalmology.cross:           # ours: 1. 1 if the ophthalmology row ends in a red cross.
notepad.orthopedics.cross:             # ours: 1. 1 if the orthopedics row ends in a red cross.
notepad.neurology.cross:               # ours: 0. 1 if the neurology row ends in a red cross.
notepad.pediatrics.cross:              # ours: 1. 1 if the pediatrics row ends in a red cross.

# Pharmacy. See the Pharmacy board.
price.white-capsule:                   # ours: 1. Price of each white capsule.
price.yellow-capsule:                  # ours: 2. Price of each yellow capsule.
price.orange-capsule:                  # ours: 3. Price of each orange capsule.
price.red-capsule:                     # ours: 4. Price of each red capsule.
pharmacy.draws:                        # ours: 1. Capsules drawn each round for each player; an empty bag gives none.

# Secretaries. See side B of the Nurse and Orderly overlay.
price.secretary:                       # ours: 2. Price of a secretary.
stock.secretary:                       # ours: 2. Pieces for each player: secretary.

# Stretcher Bearers. See the Break Room board.
price.stretcher-team:                  # ours: 2. Price of a stretcher team.
stock.stretcher-team:                  # ours: 2. Pieces for each player: stretcher team.

# Workaholic Doctors. See the base rulebook.
wage.workaholic-doctor:                # ours: 0. Wage of each workaholic doctor.

# Readings: the books allow more than one, so agree on them at your table.
pool-tables:                           # ours: add (or one-table). Round VII's bag table against Greater Demand's or Surgeon's: add both extras, or use the latter.
supply-reach:                          # ours: any (or same-floor). Whether a supply room above or below serves a treatment room.
join-buildings:                        # ours: allowed (or forbidden). Whether a new module may join two buildings.
orderly-discount:                      # ours: upkeep (or all-expenses). What orderlies reduce: upkeep, as the 2nd Extension has it, or all expenses, as The Extension does.
competing-popularity-prices:           # ours: own-rate-wins (or event-wins, add). An event's price for popularity against Finance or a star's rate: which wins, or do the changes add up.
gardens-at-specials:                   # ours: count (or ignored). Whether gardens add to the fee in an operating room, an ICU or a scanner.
specialist-slot:                       # ours: doctor (or extra). Whether a gynecologist or bariatric surgeon takes the doctor's Hire option, or comes on top.
time.to-entrance:                      # ours: 0 (or 1). Time from pre-admissions or outside to an entrance or helipad. Hospice hints at 1.
break-time:                            # ours: per-person (or per-group). Who pays the time to reach the entrance.
dormitory:                             # ours: doctors (or anyone). Who may go to the dormitory; only doctors come back.
break-again:                           # ours: at-once (or after-coming-in). When staff back from a break may take the next.
ceo-timing:                            # ours: this-round (or any-on-the-desk). Which of the desk's CEOs can be hired.
coffee-for-the-slow:                   # ours: free (or one-less, no-effect). What coffee does for an elder or obese patient.
star-rates:                            # ours: as-printed (or swapped). Whether the two rates, which look swapped, are.
star-fee:                              # ours: none (or colour). What a treated star pays.
limousines:                            # ours: all (or unadmitted, admitted). Whose limousines pay.
limousine-money:                       # ours: income (or savings). Whether that money can buy popularity.
cosmetic-rooms:                        # ours: starting-room (or all). Which operating rooms are kept for stars.
stars-worsen:                          # ours: never (or yes). Whether admitted stars worsen; colourless patients never do.
star-left-inside:                      # ours: no-penalty (or penalty). An admitted, untreated star at the end.
event-timing:                          # ours: own-round (or on-reveal). When an Immediate event happens.
arson-penalty:                         # ours: per-death (or flat). Whether Arson costs popularity for each death, or once.
arson-above:                           # ours: stay (or collapse). What becomes of the tiles over a burnt room.
extinguisher-reach:                    # ours: adjacent (or own-room-too). Whether one in the room itself adds to the fee.
pill-patient:                          # ours: stays (or goes-home). What a patient does once sold a pill.
newborn-capacity:                      # ours: split (or mix). Whether mother and baby can be treated in one room at once.
gynecologist-bonuses:                  # ours: flat (or apply). Whether gardens and the like add to these fees.
pill-penalty:                          # ours: own (or shared). Whose unsold pills count against a player.
elder-nurses:                          # ours: at-least-one (or none). How few nurses can treat an elder.
elder-left-inside:                     # ours: no-penalty (or dies). An untreated elder in the clinic at the end.
elder-roommate:                        # ours: at-start (or in-turn). Whether an elder is alone once a roommate is cured.
icu-fee:                               # ours: full (or difference). What a patient who stays on pays.
encounter-time:                        # ours: per-encounter (or per-restroom, per-person). What the 2 time is charged for.
dirty-restroom:                        # ours: each (or once, added). The $6: for each in place of its $1, once in all, or on top.
off-duty-travel:                       # ours: walk (or free). Whether off-duty staff spend time to reach a restroom.
restroom-score:                        # ours: added (or not-added). Whether restrooms add encounters before the winner is found.
effects-from-restroom:                 # ours: persist (or off). Whether a CEO, surgeon or janitor there still counts.
ceo-and-cleaning:                      # ours: waived (or due). Whether a CEO waives the $6 for a dirty restroom.
conveyor-floor:                        # ours: working-buildings (or all-buildings). Which buildings set the fee's top floor.
conveyor-fee:                          # ours: separate (or upkeep). Whether the conveyor fee is part of upkeep.
scanner-secretary:                     # ours: fits (or does-not-fit). Whether a hub with a scanner holds a secretary.
scanner-as-room:                       # ours: no (or yes). Whether it is a treatment room for dishes, capsules and elders.
morgue-deaths:                         # ours: admin-only (or any). Whether Arson victims and final elders go to the morgue.
morgue-use:                            # ours: compulsory (or optional). Whether a player may decline the morgue, to free a car.
after-the-er:                          # ours: same-round (or next-round). When a patient sent on from it can be treated.
radiology-level:                       # ours: instead (or then-drops). Whether the doctor also drops a level.
radiology-note:                        # ours: popularity (or nothing). What the book's garbled note on popularity gives.
obese-queue:                           # ours: advance (or stay). Whether Admin moves obese patients along the notepad.
obese-popularity:                      # ours: every-round (or once). How often one untreated patient earns popularity.
in-the-clinic:                         # ours: modules-only (or pre-admissions-too). Where a patient counts as in the clinic.
rushing:                               # ours: whole-action (or doctor-slot). How much of a Hire action a rush takes.
leader:                                # ours: by-popularity (or by-turn-order). Who leads after Vicious Rumors.
fewest-women:                          # ours: none (or one). How few women may be put in the university.
grown-baby:                            # ours: any-service (or untreatable). Where a baby who became a white patient can go.
baby-draw:                             # ours: uses-the-draw (or redraw). Whether a row that draws a baby draws again.
capsules-in-a-room:                    # ours: one-per-patient (or one). How many capsules a room may use in a round.
unspent-capsule:                       # ours: stays (or expires). What becomes of a bought capsule in Admin.
walking-through-pillars:               # ours: no (or yes). Whether people can climb or cross a pillar.
stretcher-patients:                    # ours: pre-admissions (or anyone). Whether elders, babies, stars and women ride.
stretcher-trips:                       # ours: one-a-round (or any-number). How many patients one team carries in a round.
virus-worsening:                       # ours: in-all (or on-top). Whether its two levels include the usual one.
virus-in-icu:                          # ours: immune (or hit). Whether the virus reaches a patient in the ICU.
virus-elsewhere:                       # ours: hit (or immune). Whether it reaches modules that its list leaves out.
virus-deaths-waiting:                  # ours: penalty (or free). Whether its deaths in pre-admissions cost popularity.
card-placement:                        # ours: fixed (or shifted, turned). Whether the card's shape may be slid, or slid and rotated.
