# The 69th Pink Extension.
inside-the-clinic:
  text: Inside the Clinic is an adult expansion with its own goal. You start with ${inside.money}, a restroom, and four off-duty staff with their cars, who are two lustful doctors, a lubricious nurse and a seductive secretary. Each encounter in a restroom moves your lovemaking marker up 1.
  rules: inside.start, inside.money
  example: off-duty-staff-walk-in
  about: How does Inside the Clinic work? What (is|do I start with in) Inside the Clinic?
  inside.money: How much money do I start with in Inside the Clinic?
  "4": How many (extra cars|extra staff|lustful staff) do I start with in Inside the Clinic?
  "2": How many lustful doctors do I (start with|get)?
  "1": How many (restrooms|lubricious nurses|seductive secretaries) do I start with?
  yes: Do I start with a restroom?
inside-winner:
  text: Inside the Clinic is won by the most encounters on the lovemaking track, restrooms' end bonus included. A tie goes to the most popularity, and then to whoever reached it first.
  rules: inside.winner, restroom-score
  example: restrooms-at-the-end
  about: (Who wins|How do I win) (in|) Inside the Clinic? (Who wins a tie|What is the tiebreak) in Inside the Clinic? What is the goal of Inside the Clinic?
  no: Does the most popularity win Inside the Clinic? Does popularity (decide the winner|win) in Inside the Clinic?
  yes: Does popularity break a tie in Inside the Clinic? Does the (winner|win condition|goal) change in Inside the Clinic?
  changes: winner
restroom-bonus:
  text: At the end, 1, 2, 3 or 4 restrooms add {inside.bonus-1}, {inside.bonus-2}, {inside.bonus-3} or {inside.bonus-4} encounters to your lovemaking track.
  rules: restroom-score, inside.bonus-1, inside.bonus-2, inside.bonus-3, inside.bonus-4
  example: restrooms-at-the-end
  takes: end, encounter, worth, score, bonus
  about: How (do|much do) restrooms score?
  inside.bonus-1: How much (does|is) 1 restroom (score|worth)? How many encounters is 1 restroom worth?
  inside.bonus-2: How much (do|are) 2 restrooms (score|worth)? How many encounters are 2 restrooms worth?
  inside.bonus-3: How much (do|are) 3 restrooms (score|worth)? How many encounters are 3 restrooms worth?
  inside.bonus-4: How much (do|are) 4 restrooms (score|worth)? How many encounters are 4 restrooms worth?
restroom:
  text: A restroom is a module, built as a bonus that uses up none of an action's components, though you pay for it. There is at most one on a floor, and two are never adjacent, not even one above the other. Each player has {stock.restroom}.
  rules: inside.restroom, stock.restroom
  example: two-restrooms-in-one-action
  about: Where can (I put|I build|) a restroom (go|)? How do restrooms work? What does a restroom do?
  no: Does a restroom (count as|use up) (a component|one of my 2 builds|a build)? Can I have 2 restrooms on the same floor? Can a restroom be (directly|) (above|below|next to) another (restroom|)? Can 2 restrooms be (on top of each other|adjacent)?
  yes: Is a restroom a (bonus build|module)? Do I pay for a restroom? Can I have a restroom on each floor?
  "1": How many restrooms can (be|I have|I build) on (a|each|the same) floor?
  stock.restroom: How many restrooms can I (build|have)?
off-duty-staff:
  text: Lustful doctors, lubricious nurses and seductive secretaries go only to restrooms, or wait at the entrance. They treat nobody and take no wage, and their cars never leave.
  rules: inside.start, capacity.restroom.off-duty
  example: off-duty-staff-walk-in
  about: What do (lustful staff|lustful doctors) do? Where do lustful staff (go|wait)? What happens to lustful staff if (there is no restroom|the restroom is full)?
  no: (Must|Do) I pay lustful staff? Do lustful staff (get a wage|treat patients|go to other rooms)? Do the cars of lustful staff leave? Can lustful staff (go|wait) in a (treatment room|hub)?
  yes: Do lustful staff (have cars|need parking)?
  "0": How much (do I pay|is the wage of) lustful staff?
  "4": How many cars do lustful staff (bring|have)?
restroom-capacity:
  text: A restroom holds {capacity.restroom.off-duty} off-duty staff and {capacity.restroom.guest} other adults. Those others come from inside the clinic in no time, never from pre-admissions or an entrance.
  rules: capacity.restroom.guest, capacity.restroom.off-duty
  example: elder-in-a-restroom
  capacity.restroom.off-duty + capacity.restroom.guest: How many people can (fit|be) in a restroom?
  capacity.restroom.off-duty: How many lustful staff can (fit|be) in a restroom?
  about: Who can (go|fit) in a restroom? What is the capacity of a restroom?
  no: Can a patient go from pre-admissions to a restroom? Does moving (a patient|someone|) to a restroom take time?
  "0": How much time to move (a patient|someone|) to a restroom?
  capacity.restroom.guest: How many (normal|other) (people|staff|patients) can fit in a restroom?
encounters:
  text: Lustful doctors pair only with patients, lubricious nurses only with ordinary doctors, and seductive secretaries with any listed adult; they never pair with each other. An encounter takes {time.encounter} time and scores 1 on the lovemaking track.
  rules: inside.pairs, time.encounter
  example: time-in-a-restroom
  takes: restroom, in, each
  about: Who (can|does) a (lustful doctor|lubricious nurse|seductive secretary) (have sex|pair|sleep) with? How do encounters work?
  N * time.encounter: How much time does (an encounter|sex) (take|cost)?
  no: Can a lustful doctor (have sex|pair) with (a nurse|a doctor|a lubricious nurse|a seductive secretary|an orderly)? Can a lubricious nurse (have sex|pair) with (a patient|a nurse|an orderly|a seductive secretary)? Can lustful staff (have sex|pair) with each other? Can a seductive secretary (have sex|pair) with (an elder|a baby)?
  yes: Can a lustful doctor (have sex|pair) with a patient? Can a lubricious nurse (have sex|pair) with a doctor? Can a seductive secretary (have sex|pair) with (a patient|a doctor|a nurse|an orderly|the CEO|a janitor)? Does an encounter take time?
after-an-encounter:
  text: Those who had an encounter stay in the restroom and do nothing else that round, though staff are still paid, patients still worsen and doctors still drop a level. In Admin they go back to any modules with room, in no time.
  rules: inside.return, admin.worsening
  example: restroom-and-the-morgue
  no: Can (a doctor|a patient|a nurse) (treat|be treated|work) after (an encounter|sex|the restroom)? Must people return to the same room after the restroom? Does returning from the restroom take time? Can (a doctor|a nurse) who had sex treat a patient (that round|)?
  yes: Does a patient worsen in a restroom? Does a doctor drop a level in a restroom? Do I pay staff in a restroom? Can people return to (a different|any) room after the restroom?
  about: (What happens to people|Where do people go) after (an encounter|the restroom)?
cleaning:
  text: A used restroom must be cleaned by an orderly from a supply room, who walks there and back at the usual time, and takes {time.cleaning} time to clean it. With no such orderly it costs ${inside.dirty} in upkeep, and you cannot choose to pay that instead.
  rules: time.cleaning, inside.dirty
  example: orderly-cleans-under-a-ceo
  takes: restroom, each, orderly, use
  about: (Who cleans|How do I clean) a restroom? What happens if (nobody cleans|I have no orderly to clean) the restroom?
  N * time.cleaning: How much time does cleaning a restroom take?
  N * inside.dirty: How much (does it cost|do I pay|is the upkeep) (for a dirty restroom|for a restroom with no orderly|if I have no orderly to clean the restroom|if nobody cleans the restroom)? What is the penalty for a dirty restroom (with no orderly|)?
  no: Can I pay (instead of cleaning|6 instead of cleaning) (the restroom|)? Must I clean an unused restroom? Can a (janitor|nurse) clean a restroom?
  yes: Must (an orderly|I) clean a (used|) restroom? Can (1|the same) orderly clean (2|all) restrooms?
gynecologist:
  text: The gynecologist works only in a treatment room with {gynecologists.supply-rooms} adjacent supply rooms, and sees one patient or one pregnant woman there, with no nurse present. A patient buys a pill for ${fee.pill}; a birth pays ${fee.newborn} and {gynecologists.birth} popularity.
  rules: gynecologists.alone, gynecologists.supply-rooms
  example: gynecologist-with-one-supply-room
  about: What does the gynecologist do? How do gynecologists work? (Where|Who) can the gynecologist (work|treat)? What (room|) does the gynecologist need? Who treats a pregnant woman?
  gynecologists.supply-rooms: How many supply rooms does the gynecologist (need|room need)?
  no: Does the gynecologist need a nurse? Can a nurse (help|be in the room with) the gynecologist? Does the patient's color matter to the gynecologist? Does the gynecologist drop a level? Can a nurse be in the room while the gynecologist works? Can the gynecologist (work|treat) in a room with 1 supply room?
  "1": How many patients can the gynecologist (see|treat)?
  "0": How many nurses does the gynecologist need?
  yes: Does the gynecologist need 2 supply rooms? Does the gynecologist treat pregnant women?
hiring-a-gynecologist:
  text: You can hire one gynecologist, and only while the university has a white doctor. The price is {price.gynecologist.times} times that of the most expensive white doctor there, which can be $0.
  rules: price.gynecologist.times, one-gynecologist
  example: gynecologist-and-doctor-together
  takes: hire, university
  about: How much (does the gynecologist cost|is the gynecologist)? (How|When) can I hire a gynecologist? What do I need to hire a gynecologist?
  N * price.gynecologist.times: How much does the gynecologist cost if the (most expensive|) white doctor costs (2|3|4)?
  yes: Must there be a white doctor (in the university|) to hire a gynecologist? Can a gynecologist cost 0? Can a gynecologist be free?
one-gynecologist:
  text: A clinic has one gynecologist at most.
  rules: one-gynecologist, price.gynecologist.times
  example: {university: [white], people: {outside: [gynecologist]}, play: [action hire, hire gynecologist], refused: one-gynecologist}
  "1": How many gynecologists can I (have|hire)?
  no: Can I (have|hire) (2 gynecologists|another gynecologist)?
gynecologist-birth:
  text: With Gynecologists, one queue point brings a pregnant woman to an entrance. The gynecologist's delivery pays ${fee.newborn} and {gynecologists.birth} popularity. She then becomes a white patient and keeps her car, and a baby appears in the room, whom a nurse and an orderly treat for ${fee.infant}.
  rules: fee.newborn, gynecologists.birth, fee.infant, gynecologists.women
  example: newborn-treated-next-round
  takes: pregnant-woman, treat
  about: What happens (when the gynecologist delivers a baby|to the mother after a birth|after a birth with the gynecologist)? How do I (admit|get) a pregnant woman with Gynecologists? Who treats a (newborn|baby) with Gynecologists? Who treats a newborn? How do I treat a pregnant woman with the gynecologist?
  fee.newborn: How much (money|) does a birth (pay|earn) with the gynecologist?
  gynecologists.birth: How much popularity (for|does) a birth (give|) (with the gynecologist|)?
  PLAYERS + gynecologists.women: How many pregnant women (are there|) with Gynecologists (with 3 players|)?
  yes: Does the mother (stay|become a white patient) after a birth? Does a pregnant woman cost a queue point with Gynecologists? Does the mother keep her car? Does the gynecologist's birth give popularity?
  no: Does the mother (leave|go home) after a birth with the gynecologist? Does a car leave when a (newborn|baby) is treated with Gynecologists? Does a car leave when a newborn is treated? Does a newborn need (a car|a doctor|a pediatric treatment room)?
pills:
  text: The gynecologist sells a patient a contraceptive pill for ${fee.pill}, whatever her colour. There are {gynecologists.pills} pills for each player, and each of yours still unsold at the end costs {penalty.pill} popularity.
  rules: fee.pill, gynecologists.pills, penalty.pill
  example: patient-with-a-pill
  takes: gynecologist, each, sell, money
  about: What do contraceptive pills do? How do contraceptive pills work? What happens to unsold contraceptives at the end?
  N * fee.pill: How much (does a contraceptive pay|does a contraceptive earn|do I get for selling a contraceptive|does a contraceptive sell for)?
  gynecologists.pills: How many contraceptives for each player? How many contraceptives are there for each player?
  N * penalty.pill: How much do I lose for an unsold contraceptive (at the end|)? How much does an unsold contraceptive cost (at the end|)?
  yes: Do I lose (popularity|points) for unsold contraceptives?
pill-with-garden-and-dish:
  open no: Does a (garden|dish|extinguisher) (add to|raise) the gynecologist's (contraceptive|) fee?
obese-patients:
  text: Only the bariatric surgeon treats an obese patient, as the only patient in a working treatment room beside the bariatric hub, for ${fee.obese-patient} plus the usual bonuses. Until you have such a room, the patient can wait in any hub.
  rules: fee.obese-patient, obesity.waiting
  example: obese-patient-with-bonuses
  about: How does the Obesity Institute work? (Who treats|Where do I treat|How do I treat|What do I need to treat) an obese patient? What does the bariatric surgeon do? Where does an obese patient wait (if I have no bariatric room|)? What does the bariatric hub do?
  no: Must I have a bariatric (hub|room) for an obese patient to wait in a hub? Must I have a bariatric (hub|room) to admit an obese patient? Can an obese patient (share a room|be treated) with another patient? Does the bariatric surgeon need a nurse? Can an obese patient be treated in (a normal|any) treatment room? Do obese patients (worsen|die)? Can the bariatric surgeon treat 2 obese patients (at once|)? Can an obese patient share a room with (someone|someone else)?
  yes: Must I have (the bariatric hub|the bariatric surgeon) to treat an obese patient? Must an obese patient be alone (in the room|)? Does an obese patient need (a special|the bariatric) hub?
bariatric-hub-on-floor-one:
  text: The bariatric hub is built on floor 2 or higher, never on the ground floor or floor 1. Each player has one.
  about: (Where|On which floor) can I build the bariatric hub?
  "2": What is the (lowest|minimum) floor for the bariatric hub?
  yes: Must the bariatric hub be (upstairs|on floor 2)? Is the bariatric hub only for upper floors?
hiring-a-bariatric-surgeon:
  text: You can hire one bariatric surgeon, and only while the university has a yellow doctor. The price is {price.bariatric-surgeon.times} times that of the most expensive yellow doctor there. If you will not pay the ${wage.bariatric-surgeon} wage, the surgeon goes back to the university.
  rules: price.bariatric-surgeon.times, wage.bariatric-surgeon, one-bariatric-surgeon
  takes: hire, university
  about: How much (does the bariatric surgeon cost|is the bariatric surgeon)? (How|When) can I hire the bariatric surgeon? What do I need to hire the bariatric surgeon? What happens if I do not pay the bariatric surgeon?
  N * price.bariatric-surgeon.times: How much does the bariatric surgeon cost if the (most expensive|) yellow doctor costs (2|3|4)?
  yes: Must there be a yellow doctor (in the university|) to hire the bariatric surgeon? Can I (fire|stop paying) the bariatric surgeon?
  example: {university: [yellow], play: [action hire, hire bariatric surgeon], expect: {money: 2}}
one-bariatric-surgeon:
  text: A clinic has one bariatric surgeon at most.
  rules: one-bariatric-surgeon, price.bariatric-surgeon.times
  example: {university: [yellow], people: {A1: [bariatric surgeon]}, play: [action hire, hire bariatric surgeon], refused: one-bariatric-surgeon}
  "1": How many bariatric surgeons can I (have|hire)?
  no: Can I (have|hire) (2 bariatric surgeons|another bariatric surgeon)?
suv:
  text: An obese patient comes in an SUV, which takes 2 parking spots that meet at a corner, or 2 on a parking tile. Both are freed when the patient is cured.
  rules: obesity.patients, a-car-each
  "2": How many (parking spaces|spaces) does an SUV (take|need)? How many parking spaces does an obese patient's car (take|need|block)?
  about: (How|Where) do I park an SUV? What is an SUV?
  example: {people: {pre-admissions: [obese psychiatry patient]}, cars: [C1 east and C1 south], expect: {'count("car")': 1}}
  yes: Does (an SUV|an obese patient) (take|need) 2 parking spaces?
obese-pace:
  text: An obese patient takes {obesity.step} time for each step, and no stretcher carries one. They ride conveyors only if one module of the network has {obesity.conveyors} conveyors, which upgrades the whole network.
  rules: obesity.conveyors, obesity.step
  example: double-conveyor-elsewhere
  takes: module, network, in
  about: How do obese patients move? What do obese patients need to use conveyors? What is a double conveyor for?
  yes: (Are|Do) obese patients (slower|move slower)? Can an obese patient (ride|use) the network if (1|a) module has 2 conveyors? Does an obese patient need a double conveyor? Does an obese patient take twice as long to move?
  no: Must (every|each) (module|stop) have 2 conveyors for an obese patient? Can an obese patient be carried?
  time.conveyor: How much time does an obese patient take on a double conveyor?
keeping-an-obese-patient:
  text: Every round, each untreated obese patient in your clinic costs ${obesity.cost} and earns {obesity.popularity} popularity. The book sets no limit, so keeping one is worth more than curing one.
  rules: obese-popularity, obesity.popularity, obesity.cost
  takes: each, round, clinic, in
  about: What happens (to|with) an untreated obese patient?
  N * obesity.popularity: How much popularity (does|for) an (untreated|) obese patient (give|earn|)?
  N * obesity.cost: How much (does|do I pay for) an untreated obese patient (cost|)? How much does an obese patient cost each round?
  yes: Does an untreated obese patient (cost money|give popularity)?
  no: Do I lose popularity for an untreated obese patient?
obese-queue:
  text: Each row of the notepad starts with an obese patient on its leftmost space. New patients pass them, so you spend queue points to bring one to the right and admit them. Admin moves them one space, and never removes them.
  rules: obesity.queue, obese-queue
  example: obese-patients-in-the-queue
  about: How do I admit an obese patient? Where do obese patients (start|wait) on the notepad?
  no: (Is|Does) an obese patient (removed from|go back to the bag from|leave) the notepad (in Admin|)?
  obesity.patients: How many obese patients for each player?
obese-patients-in-the-queue:
  open yes: Do obese patients move on the notepad (by themselves|on their own|in Admin)?
cosmetic-surgery:
  text: With Cosmetic Surgery you start with an operating room, a plastic surgeon, and four pop stars in VIP parking. One queue point brings a star to an entrance or helipad. That room takes only one pop star and the plastic surgeon. Each star still in VIP parking at the end costs {penalty.pop-star} popularity.
  rules: cosmetic.start, cosmetic.room, cosmetic.tile, cosmetic.no-car
  example: pop-star-fee
  about: How does Cosmetic Surgery work? What do I start with in Cosmetic Surgery? How do I (admit|get) a pop star? (Who treats|Where do I treat) a pop star? What does the plastic surgeon do? How do I (get|hire) the plastic surgeon? What happens to pop stars (that I never admit|left in VIP parking)?
  yes: Do I start with (an operating room|a plastic surgeon) in Cosmetic Surgery? Do I start with a plastic surgeon? Does a pop star cost a queue point? Do I get a bonus operating room with Cosmetic Surgery?
  no: Can (a normal|a) patient (use|be treated in) the operating room with Cosmetic Surgery? Does the plastic surgeon need a nurse? Must I hire the plastic surgeon? Does a pop star (go to pre-admissions|need parking)? Can the plastic surgeon treat (a normal patient|patients)?
  "1": How many queue points (to admit|for) a pop star?
  "4": How many pop stars (do I start with|does each player get|do I have)?
  changes: start-tiles
star-treatment:
  text: Each pop star whom the plastic surgeon treats gives a verdict, which is a cube drawn from the patient bag. If it matches the star's colour, gain {cosmetic.popularity} popularity, or instead buy popularity at ${cosmetic.match-price} this round. If not, lose {cosmetic.popularity}, down to 0, or instead buy at ${cosmetic.miss-price}. The star leaves in Admin, with the limousine.
  rules: cosmetic.popularity, cosmetic.match-price, cosmetic.miss-price
  example: displeased-star-rate
  takes: pop-star, draw, color, treat
  about: What happens (when I treat a pop star|if the cube matches the pop star|if the cube does not match the pop star|if a pop star is unhappy|if a pop star is satisfied|to a treated pop star)? How do I (treat a pop star|know if a pop star is satisfied)? How does plastic surgery succeed? How do I know if a pop star likes the (result|surgery)? How does (plastic surgery|treatment) work on a pop star? How do I know if the plastic surgery worked?
  cosmetic.popularity: How much popularity (for|do I lose for|does) (a satisfied|a happy|an unhappy|a dissatisfied|a matching) pop star? How much popularity if the cube (matches|does not match) the pop star?
  yes: Can (plastic surgery fail|a pop star be unhappy)? Do I draw a cube for a pop star? Do I lose popularity if the cube does not match the pop star? Does a treated pop star leave?
displeased-star-at-zero:
  no: Can plastic surgery take my popularity below 0?
limousines:
  text: Each limousine in VIP parking pays ${cosmetic.limousine} every round. The total is shared among all players, rounded down.
  rules: cosmetic.limousine, limousines, cosmetic.no-car
  example: which-limousines-pay
  takes: each, round, money, vip-parking, wait, park
  about: What do limousines do? How do limousines work? Who gets the limousine money? When does a limousine leave?
  N * cosmetic.limousine: How much does a limousine (pay|earn)?
  yes: Is limousine money (shared|split) (among all players|)? Do limousines (pay|earn money) every round?
  no: Does a limousine (need parking|take a parking space in my clinic)? Does a (pop star's|) limousine (take|use) (a|a normal) parking space?
limousine-money-buys-popularity:
  open yes: Can limousine (parking|) (money|income) (buy|go toward|be spent on) popularity?
randomizer:
  text: The Clinic Randomizer is a deck of cards for choosing expansions at random. Agree on a number and draw that many; the book advises {randomizer.cards}, and at most 5. You may discard a card that you dislike and draw another.
  rules: randomizer.cards
  about: What does the randomizer do? How does the randomizer work?
  randomizer.cards: How many (cards|expansions|modules) (should I draw|are recommended|do I draw) with the randomizer? How many randomizer cards (should I draw|are recommended)? How many randomizer cards should I use?
  "5": What is the (maximum|most) (number of|) randomizer cards?
  yes: Can I (discard|redraw|replace) a randomizer card? Can I draw a different randomizer card?
  no: Must I keep a randomizer card?
solitaire-goals:
  text: In a solo game you choose one goal, play by the usual rules, and win by having met it at the end. The goals are an operating room on floor 4, every capsule colour used, 4 pillars, 3 dishes, 5 special modules, 4 babies treated, 2 scanners, a full morgue, or 3 patients treated by a surgeon; others belong to the 3rd Extension.
  rules: goal
  example: goal-of-four-babies
  about: What are the solo goals? How do solo goals work? How do I win (solo|a solo game)? What happens if I (fail|miss) my solo goal? How do I win (with|) the solo goals?
  "4": How many (pillars|babies) for the (solo goal|goal)?
  "3": How many (dishes|patients must the surgeon treat) for the solo goal?
  "2": How many scanners for the solo goal?
  "5": How many special modules for the solo goal?
  takes: player, solo
  no: Must I complete (all|every|2) solo goals (in one game|)?
goal-of-four-babies:
  yes: Is the solo goal of (treating|) 4 babies possible (with 3 baby cubes|)?
