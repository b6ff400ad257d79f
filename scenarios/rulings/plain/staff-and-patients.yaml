# Hire, Admit and Move in the base game.
hiring:
  text: One Hire action takes a doctor from the university, and a nurse or an orderly, or just one of the two. Each is paid for at once and brings a car.
  rules: hire.slots
  example: {university: [white], play: [action hire, hire white doctor, hire nurse, hire orderly], refused: hire.slots}
  takes: each
  about: How does (hiring|the Hire action) work? (Who|What) can I hire (in one action|)? What does the Hire action do? How do I get (more|) (doctors|nurses|staff)?
  hire.slots: How many (people|staff) can I hire (in one action|at once|)? What is the (maximum|limit of) (people|staff) (for each|in one) Hire action?
  "1": How many (doctors|nurses|orderlies) can I hire (in one action|at once|)?
  no: Must I hire a doctor (to hire a nurse|)? Can I (take|get) 2 (doctors|nurses|orderlies) with (1|a) Hire? Can I (take|get) a nurse and an orderly (in one action|with one Hire)?
  yes: Can I hire only a (nurse|doctor|orderly)? Can I hire (staff|a doctor|a nurse) in the last round? Can I hire 2 doctors in a round (with 2 actions|)? Can I hire a (nurse|doctor|orderly)? Can I hire a nurse and an orderly in (separate|2|different) actions? Can I hire more doctors than I have rooms? Can I (get|hire) 2 (staff|people) with one Hire action? Do I pay (for|to hire) a doctor immediately? Can I hire a doctor with each of 2 (Hire|) actions?
hiring-lines:
  text: With the 2nd Extension, one Hire action takes any {hire.slots} of three options, each once. They are a doctor, surgeon, janitor or capsule; a nurse, orderly or secretary; and a stretcher team or CEO.
  rules: hire.slots
  example: secretary-and-team
  about: What are the (3|) hiring options? Which hiring (option|slot) does a (secretary|janitor|CEO|stretcher team|surgeon|capsule) use?
  no: Can I (take|hire from) all 3 hiring options?
  hire.slots: How many (staff|people) can I hire with (stretcher bearers|secretaries|the CEO)?
  yes: Does a secretary count as the nurse (hire|option)? Does a (janitor|surgeon|capsule) count as (my|the) doctor (hire|option)? Is (a CEO|a secretary|a janitor|a stretcher team) hired with the Hire action?
  "1": How many (janitors|secretaries|stretcher teams|surgeons) can I hire in one action?
doctor-price:
  text: A doctor costs the price of their space in the university, whatever their colour. The best stand on the left, and the spaces cost ${price.university-1}, ${price.university-2}, ${price.university-3}, ${price.university-4} and ${price.university-5} from there.
  rules: price.university-1, price.university-2, price.university-3, price.university-4, price.university-5, university
  example: {university: [yellow, white], play: [action hire, hire white doctor], expect: {money: 8}}
  takes: colours, hire, university, space, buy
  about: How much (does a doctor cost|is a doctor|is it to hire a doctor)? What (sets|determines|decides) the price of a doctor? Which doctor is the (most expensive|cheapest)?
  price.university-1: How much (is|does) the (most expensive|first|best) (doctor|doctor space|space in the university) (cost|)?
  price.university-2: How much (is|does) the second (doctor|space) in the university (cost|)?
  no: Does a doctor's price depend on color? Do doctors (slide|get cheaper) after one is hired? Do the (other|remaining|) doctors in the university (slide|get cheaper) (immediately|) when someone (hires|buys) a doctor? Does (a red|an orange|a yellow) doctor cost more (to hire|) than a white doctor? Must I hire the (first|cheapest|leftmost) doctor? Does a doctor get cheaper if nobody hires him?
  price.university-5: How much is the (fifth|rightmost|cheapest) doctor (in the university|) with 4 players?
  yes: Can I hire a doctor of any color? Can I hire any doctor in the university?
university:
  text: The university has {university.extra-spaces} more space than there are players. In each Admin its doctors rise a level, red at most, and its empty spaces are refilled from the bag, best on the left.
  rules: university, university.extra-spaces
  example: {step: admin, university: [orange], expect: {'count("red doctor", at="university")': 1}}
  about: How does the university work? What happens to (doctors in the university|unhired doctors|doctors that nobody hires)? When is the university refilled? Where do (doctors|red doctors) come from? How do I get a red doctor? Where do I hire doctors?
  yes: Do (doctors in the university|unhired doctors) (level up|improve)? Is the university refilled (in Admin|each round)? Do doctors in the university (level up|improve) if nobody hires them? Are the doctors in the university sorted (by color|)? Do doctors that nobody hired (improve|level up)? Can a doctor in the university become red? Do new doctors come from the bag? Is the best doctor the most expensive?
  no: Is the university refilled (immediately|after each hire|after an action)? Do doctors in the university drop a level? Are there red doctors in the bag? Can doctors in the university (go|level up) above red? Is the university refilled immediately after I hire? Are there any red doctors in the bag at the start? Do unhired doctors (leave|get removed from) the university? Are the doctors in the university replaced every round?
  PLAYERS + university.extra-spaces: How many (doctors|spaces) are (in|available in) the university (with 2 players|)? How many doctors are (on offer|available) (in a 3 player game|with 3 players)?
  takes: player, numbers
nurse-supply:
  text: Each round has its own column of nurses, {stock.nurse} for each player, and you hire only from this round's.
  rules: stock.nurse
  example: {play: [action hire, hire nurse, action hire, hire nurse], refused: stock.nurse}
  takes: player, numbers, game, in
  PLAYERS * stock.nurse: How many nurses are available (each round|)?
  stock.nurse: How many nurses are available for each player each round?
  no: Can I hire a nurse from (a previous|an earlier|the next|another) round's column? Do unhired nurses carry over? Can I hire a nurse left over from (the last|an earlier) round? Are nurses drawn from the bag?
  yes: Can nurses run out? Is there a limit on nurses (each round|available)?
firing:
  text: Staff cannot be fired in the base game, and you pay them every round. Only a CEO can fire orderlies, and the bariatric surgeon may be let go in place of a wage.
  rules: move.no-leaving, staff
  no: Can I fire (staff|a doctor|a nurse|an orderly|someone|a janitor|a secretary|a surgeon|the CEO) (to save money|)? Can I fire (a doctor|a nurse|someone) who (costs too much|is too expensive)? Can I fire (a doctor|a nurse|staff) to save on wages?
  example: {people: {A1: [nurse]}, play: [move nurse to outside], refused: move.no-leaving}
  yes: Must I have a CEO to fire (orderlies|an orderly)?
idle-wages:
  text: All your staff are paid every round, whether they treated anyone, stood idle, waited outside or were just hired.
  rules: wage.white-doctor, wage.nurse, wage.orderly, expenses
  example: {step: business, people: {A1: [white doctor, nurse]}, expect: {expenses: 5}}
  takes: round, wage
  yes: (Must|Do) I pay (a doctor|a nurse|staff) (who did not treat anyone|who did nothing|who is idle|who is waiting outside|who was just hired|in the round I hire them|who is waiting in a hub|who did not work)? Do I pay (wages|staff) every round? Do I pay (staff|a doctor|a nurse) that I hired this round? Do I pay (a doctor|a nurse|staff) in the same round that I hire them? Do idle (doctors|nurses|staff) get a wage? Do I pay wages in round 1? Must I pay a (surgeon|doctor) who (treated|had) nobody? Must I pay wages if I earned nothing? Must I pay an orderly who is not in a supply room?
wages:
  text: Every round you pay wages, which for doctors are ${wage.white-doctor}, ${wage.yellow-doctor}, ${wage.orange-doctor} and ${wage.red-doctor} from white to red, for nurses ${wage.nurse} and for orderlies ${wage.orderly}. Then you pay upkeep for each module and garden.
  rules: expenses, upkeep, wage.white-doctor, wage.nurse, wage.orderly
  example: {step: business, people: {A1: [red doctor, nurse]}, expect: {expenses: 8}}
  about: (What|How much) are the (wages|expenses)? How (do|are) (expenses|wages) (work|calculated)? What (do|must) I pay (for|) each round? How much do I pay my staff? What do I pay at the end of every round?
  yes: (Do|Does) (wages|a doctor's wage) depend on (the doctor's|) color? Does a (better|red) doctor get a higher wage? Does a doctor's wage (drop|go down) when he drops a level?
  no: Do all doctors get the same wage?
upkeep-rule:
  text: Each round you pay upkeep for every module and every garden, working or not. Each orderly in a supply room takes ${discount.orderly} off it.
  rules: upkeep, upkeep.module, upkeep.garden, discount.orderly
  example: {step: business, clinic: {C1: garden}, expect: {expenses: 4}}
  about: How (does|is) upkeep (work|calculated)? What is upkeep? What do I pay upkeep for? How (do|can) I reduce (upkeep|expenses)?
  yes: Do I pay upkeep every round? Does a bigger clinic cost more upkeep? Do I pay upkeep for a (room|module) that I built this round? Do I pay upkeep in the last round? Is upkeep for each (room|module)? Do I pay upkeep (for a garden|for a room|) if no patient was treated? Do I pay for each (room|module) every round?
  no: Does upkeep (cost more|go up) upstairs?
orderly:
  text: Each orderly in a supply room takes ${discount.orderly} off your upkeep, down to $0. An orderly anywhere else saves nothing.
  rules: discount.orderly, capacity.supply-room.orderly
  example: {step: business, people: {B2: [orderly]}, expect: {expenses: 1}}
  takes: each, supply-room, money, in, round
  about: What does an orderly do? What are orderlies for? How do orderlies work? Where must an orderly be (to reduce upkeep|)? What is the difference between a nurse and an orderly?
  N * discount.orderly: How much does an orderly (save|reduce upkeep|reduce expenses)? How much is the orderly discount?
  yes: Must an orderly be in a supply room (to reduce upkeep|to work|for the discount|)? Do (2|) orderly discounts stack? Does an orderly reduce upkeep? Does an orderly only (work|reduce upkeep) (in|from) a supply room? Does 1 orderly reduce upkeep for (the whole clinic|all floors|all buildings)? Does the orderly discount apply to (gardens|hubs|special modules)? Does an orderly (save money|reduce upkeep) every round?
  no: Can (an orderly make|) (upkeep|expenses) go negative? Does an orderly (earn money|pay me) if the discount is more than my upkeep? Does an orderly (outside|waiting outside) reduce upkeep? Do I (earn|keep) the difference if orderlies save more than my upkeep? Can an orderly treat a patient? Does an orderly in a (treatment room|hub) reduce upkeep? Does the orderly discount work if he is (in a hub|in a treatment room|outside)? Can the orderly discount be bigger than my upkeep?
  discount.orderly: How much does each orderly reduce upkeep by?
orderly-and-wages:
  text: An orderly's ${discount.orderly} comes off upkeep only, not off wages. The Extension says expenses, but the later 2nd Extension says upkeep.
  open no: (Does|Can) (an orderly|the orderly discount) reduce (wages|wages as well as upkeep|all expenses)? Does the orderly discount apply to wages?
  open yes: Does an orderly reduce only upkeep?
  about: Do orderlies reduce wages or only upkeep? What does an orderly reduce?
nurse:
  text: A doctor needs one nurse in the room for each level of difference between their colour and the patient's, up or down. With matching colours no nurse is needed. Each nurse helps one doctor.
  rules: nurses
  example: {step: business, people: {B1: [red doctor, 2 nurses, white patient]}, expect: {income: 0}}
  about: What do nurses do? What are nurses for? How many nurses do I need (to treat a patient|)? When do I need (a nurse|nurses)? How (does|do I) (treatment work|treat a patient)? What do I need to treat a patient? What if the doctor and patient are different colors? What is the rule for (how many|) nurses? How do nurses work?
  no: (Do I|Does a doctor) need a nurse if the (doctor and patient|) colors match? Can (a|one|the same) nurse help (2 doctors|both doctors|with 2 patients|in 2 rooms)? Can 2 doctors share a nurse? Must the doctor (match the patient|be the same color as the patient)? Can a nurse in (the hub|an adjacent room|another room) help? Can 2 doctors (treat one patient together|combine their levels)? Do I always need a nurse to treat? Does a nurse (have a color|level up|drop a level)? Can an orderly (help a doctor|replace a nurse|count as a nurse)? Can (a nurse|nurses) treat a (normal|) patient alone? Can 2 (white|yellow|) doctors (treat|team up on) a (yellow|orange|red|) patient together? Do nurses get tired? Does a nurse (get used up|leave) (when she helps|after helping|after treating)? Can a nurse help from (the next room|an adjacent room|another room|the hub)? Does a nurse (take|use) a doctor's place in the room? Do I get paid if (the treatment fails|I have too few nurses)? Can (a nurse|an orderly) (become a doctor|be promoted|level up)? Can a doctor treat a patient of a different color alone? Do nurses (belong to a service|have levels)? Can I use more money instead of a nurse? Do extra nurses give a bonus? Does a nurse in the hub count for the treatment room? Can I use 2 doctors on one patient instead of nurses? Does a doctor need a nurse for every patient? Can 1 nurse (cover|serve|work in) (both|2) treatment rooms?
  yes: Does a (better|higher|higher level|overqualified) doctor need nurses for a (lower|milder|) patient? Must the nurse be in the same room (as the doctor|)? Can a doctor treat a patient of a different color? Must I have a doctor to treat a patient? Must I have a doctor for a nurse to treat a (normal|) patient? Must the doctor be in the same room as the patient? Can a doctor treat a patient of the same color alone? Do I need a nurse if the doctor is (1 level|) (higher|lower|better|worse) (than the patient|)? Can nurses (make up|bridge) the (difference|gap) (in color|)? Must a doctor be in the room to treat? Does it work with no nurse if the colors match? Do I need a nurse if the doctor is overqualified? Must the nurse be in the treatment room?
  "0": How many nurses if the (doctor and patient|) colors match? How many nurses if (both|doctor and patient) are (white|yellow|orange|red|the same color)?
  "1": How many nurses for each (level|color) of difference? How many doctors can a nurse help? How many nurses if the patient is 1 level (sicker|higher|lower) than (the|my) doctor?
  N: How many nurses if the doctor is (2|3) levels (below|above|lower than|higher than) the patient? How many nurses for a difference of (2|3) levels?
one-patient-a-doctor:
  text: One doctor treats one patient in a round. A treatment room with two doctors can treat two.
  rules: nurses
  example: {step: business, people: {B1: [white doctor, 2 white patients]}, expect: {treated: 1}}
  takes: round, same, each, together
  "1": How many patients can (a|one) doctor treat?
  yes: Can 2 doctors treat 2 patients in the same room? Can a treatment room treat 2 patients? Can a doctor treat only 1 patient in a round? Can 2 patients in a room both be treated with 2 doctors? Can 2 patients of different colors share a room?
  no: Can a doctor (treat|work) (twice|in 2 rooms)? Can one doctor treat 2 patients? Can a doctor treat 2 patients (in a round|at once|)? Must 2 patients in a room be the same color? Can a doctor treat patients in 2 different rooms? Do doctors and patients count toward the same room limit? Can a third patient go in a room with 2 patients?
colours:
  text: Patients and doctors come in four levels, from white through yellow and orange to red. Red patients are the sickest and pay the most, and red doctors are the best.
  rules: patients
  about: What (do the colors mean|is the order of the colors|are the patient colors|are the doctor colors|are the doctor levels)? Which color (patient|doctor) is the (worst|sickest|best|most serious)? Which (patient|color) pays (the most|best)?
  example: {step: business, people: {B1: [red doctor, red patient]}, expect: {income: 32}}
  yes: Is red the (best|highest|top) doctor (level|)? Is red the (worst|sickest) patient? Is (a yellow|an orange|a red) doctor better than a white doctor?
  no: Do all patients pay the same?
  "4": How many (colors|levels) of (patient|doctor) are there?
optional-care:
  text: Treating is optional, even when the right staff are there. A cured patient pays, and leaves the game with a car.
  rules: care.optional
  example: {step: business, people: {B1: [white doctor, white patient]}, play: [treat nobody], expect: {income: 0}}
  open no: Must I treat (a patient|a patient if I can|every patient|)? Must I treat a patient if (the doctor is there|I have the staff)? Must I treat (everyone|all my patients)? Must I treat a patient immediately? Is treatment mandatory? Must a doctor treat a patient in his room?
  open yes: Can I (leave a patient untreated|let a patient worsen|let a patient die) (on purpose|to earn more|)? Can I leave a patient untreated until the next round? Can I choose which patients to treat?
  yes: Does a (treated|cured) patient leave? Does a patient leave immediately after (treatment|being cured)?
  no: Does a (treated|cured) patient (go back in the bag|stay)? Does treating a patient (give popularity|take time|take an action)? Does (the|a) (doctor|nurse) (leave|go home) after treating a patient? Does a dead patient go back in the bag?
  about: What happens (to a patient after treatment|to a treated patient|after I treat a patient)? Where do treated patients go?
worsening:
  text: In each Admin every untreated patient in your clinic or pre-admissions worsens {admin.worsening} level, so white becomes yellow, yellow becomes orange and orange becomes red. A red patient dies.
  rules: admin.worsening
  example: {step: admin, people: {pre-admissions: [yellow psychiatry patient]}, expect: {'count("orange patient")': 1}}
  takes: untreated, each, round, admin, than
  about: What happens to (an untreated|a white|a yellow|an orange|a red) patient? When do patients (worsen|die)? What does a (white|yellow|orange) patient become? How do patients (worsen|die)? What happens to patients in (pre-admissions|Admin)? What color does a (white|yellow|orange) patient turn? How many rounds does a (white|yellow|orange|) patient (last|survive) before dying? How quickly do (untreated|) patients worsen?
  yes: Do patients (in pre-admissions|in a treatment room|in my clinic|) worsen? Can a patient die in pre-admissions? Does a red patient die? Does a worse patient pay more? Does a (sicker|worse) patient (pay|earn) more? Does a (red|orange|yellow) patient pay more than a white patient? Does a white patient pay less than a (yellow|orange|red) patient? Does a patient worsen in the (same|) round that I admit them? Do patients (in a room|in the operating room|in outpatient|in Resuscitation|at a scanner) worsen? Do untreated patients worsen every round? Does a patient worsen if a doctor is in the room? Can I keep a patient for several rounds? Does (a|an untreated) white patient become yellow? Does (a|an untreated) yellow patient become orange? Does (an|an untreated) orange patient become red?
  no: Does (a white|a yellow|an orange) patient die? Do patients improve? Can a patient improve (alone|with no treatment)? Does a patient worsen more than 1 level in a round? Does a (treated|cured) patient worsen?
  admin.worsening: How many levels does a patient worsen?
death:
  text: A red patient who is still untreated in Admin dies. You lose {penalty.death} popularity for each death, and the patient leaves the game with a car.
  rules: penalty.death, admin.worsening
  example: {step: admin, people: {B1: [red patient]}, expect: {popularity: -5, 'count("car")': 0}}
  takes: each, round, popularity, score, pre-admissions, red, untreated, in
  about: What happens when a patient dies? How bad is a death?
  N * penalty.death: How much (popularity|) do I lose (when a patient dies|for a death)? How much does a (death|dead patient) cost?
  yes: Do I lose popularity when a patient dies? Does a death in pre-admissions (count|cost popularity)? Do I lose popularity for each dead patient? Does the penalty apply to each dead patient?
  no: Do I lose money when a patient dies? Does a (death|dead patient) cost money? Do I lose (a doctor|staff|the game) when a patient dies?
tiring:
  text: In each Admin your doctors drop {admin.tiring} level, whether or not they treated anyone. So red becomes orange, orange yellow and yellow white; a white doctor stays white.
  rules: admin.tiring
  example: {step: admin, people: {A1: [orange doctor, white doctor]}, expect: {'count("yellow doctor")': 1, 'count("white doctor")': 1}}
  takes: each, round, admin
  about: What happens to (my|white|yellow|orange|red) doctors (in Admin|each round|over time)? When do doctors drop a level? What does a (red|orange|yellow) doctor become? What color (is|does) (a red|an orange|a yellow|a white) doctor (next round|become|after Admin|in a treatment room next round)? What is the lowest that a doctor can drop to?
  yes: Do (my|red|orange|yellow) doctors (drop a level|get worse)? Does a doctor (who did not treat anyone|who is idle|who was just hired|in a hub) drop a level? Does a white doctor stay white? Do doctors (drop a level|get worse) if they did not work? Does a (new|newly hired) doctor drop a level (in the same round|immediately)? Do doctors in (Finance|the operating room|a treatment room|outpatient|the ICU) drop a level? Does a doctor who treated a patient drop a level? Does a red doctor become orange? Does an orange doctor become yellow? Does a yellow doctor become white?
  no: Does a white doctor (drop a level|leave|die|drop below white|get worse)? Do my doctors level up (by treating patients|with experience)? Can a white doctor go lower? Does (a red|an orange|a yellow) doctor (stay the same color|keep his color)? Does a red doctor stay red? Does a white doctor (leave|quit) when he drops a level?
  admin.tiring: How many levels does a doctor (drop|lose)?
training:
  text: Your doctors rise in level only in the laboratory, or with expansions in Radiology, in the dormitory or by a Medical Convention. Red is the highest level.
  rules: laboratory.levels, admin.tiring
  about: How (do|can) I (level up|improve) (a|my) doctor? How do I keep a doctor from dropping a level? What is the highest doctor level?
  no: Can a (red|) doctor level up (above|past|beyond) red? Can a red doctor level up? Can I pay to level up a doctor?
  example: {step: admin, clinic: {C1: laboratory}, people: {C1: [orange doctor]}, expect: {'count("red doctor")': 1}}
  yes: Can I keep a doctor from dropping a level? Can I (level up|train) a doctor? Can I keep my doctors from (losing levels|getting worse)? Can (an orange|a yellow|a white) doctor become red (again|)?
buying-popularity:
  text: After expenses you may buy popularity at ${price.popularity} each, but only with what is left of this round's income, never with savings. The rest of the income is saved.
  rules: price.popularity
  example: {step: business, money: 30, play: [buy 1 popularity], refused: price.popularity}
  takes: each, money
  no: Can I (use|spend) savings (to buy|on) (popularity|points)? Can I buy popularity with (savings|my starting money|money from before|last round's income)? Must I (buy popularity|spend all my income on popularity)? Is there a limit on buying popularity? Can I buy popularity (if I earned nothing this round|with money saved up)? Must I buy any popularity? Can I spend popularity? Is buying popularity an action? Does the price of popularity (go up|change|rise)? Does money saved from earlier rounds count for buying popularity? Can the bonus tile's money buy popularity?
  yes: Must popularity be bought with (this round's|) income? Can I buy popularity only with (this round's|) income? Can I buy popularity (with income|)? Can I buy popularity (every round|more than once in a game|in the last round)? Can I buy (2|several) popularity (at once|in a round)? Can I use (leftover|remaining) income from this round to buy popularity? Can I buy as much popularity as I can afford?
  N * price.popularity: How much (does|is) (popularity|a point) (cost|)? How much money for (popularity|a point)? How much do I pay to buy popularity?
  N // price.popularity: How much popularity (can|do) I (buy|get) (with|for) (9|10|12) $? How many popularity points (is|are) (9|10|12) $ (of income|after expenses|)?
  about: How do I (get|gain|buy|earn) popularity? (Which|What) money can buy popularity? What is popularity (for|)? How do I (get|gain) points?
savings:
  text: Income that you do not spend is kept as savings for later rounds. Savings pay for building, hiring and expenses, but never for popularity.
  rules: price.popularity, expenses, payment
  example: {step: business, people: {B1: [white doctor, white patient]}, expect: {money: 19}}
  yes: (Does|Can) (money|unspent money|leftover income) carry over (to the next round|)? Can I (keep|save) (money|income) (for the next round|for later|)? Can I pay (expenses|wages|upkeep) (with|from) savings? Does (unspent|leftover) income go to savings? Does money carry over between rounds? Does the rest come out of savings if income does not cover expenses? Can I use income to (build|hire) next round?
  no: Do I lose (unspent|leftover) (money|income)? Is there a limit on (money|savings)?
  about: What happens to (leftover|unspent) (money|income)? What (are|can I do with) savings? What is the difference between income and savings? Where does (income|the money from treating) go?
income-first:
  text: Expenses come out of this round's income first, and only then out of savings. So they cut what you can spend on popularity.
  rules: expenses
  example: {step: business, people: {B1: [white doctor, white patient]}, play: [buy 2 popularity], refused: price.popularity}
  yes: (Do|Must) expenses (come out of|be paid from) income first? Are (wages|expenses) paid (out of|from) income?
  no: Can I pay expenses from savings (first|to keep my income for popularity|instead of income)?
  about: Are expenses paid from income or savings? Where do expenses come from?
debt:
  text: Expenses come out of income, then savings. For each $1 that you still cannot pay you lose {penalty.debt} popularity, and your staff stay.
  rules: penalty.debt, expenses
  example: {step: business, money: 1, expect: {popularity: -2, money: 0}}
  takes: each, money, popularity, expenses, wage, upkeep
  about: What happens if I (cannot pay|cannot afford|have no money for) (my staff|expenses|wages|upkeep|)? What happens if I (go broke|run out of money)? What happens if I go bankrupt? What happens if expenses are higher than income?
  N * penalty.debt: How much (popularity|) do I lose (for unpaid expenses|if I cannot pay|if I am short)?
  yes: Do I lose popularity if I cannot pay? Do unpaid (wages|expenses) cost popularity?
  no: Do (staff|doctors) leave if I cannot pay? Am I out of the game if I (cannot pay|go bankrupt)? Can I choose not to pay (wages|staff|upkeep)? Do I lose (rooms|staff|modules) if I cannot pay (upkeep|wages|)?
popularity-below-zero:
  text: Popularity can fall below 0, as we assume. Only the pop star's penalty is said to stop at 0; look at your popularity track.
  open yes: Can (popularity|my score) (go|be|drop) negative? Can I have negative points? Can I go down to negative points?
  open no: Does popularity stop at 0? Is there a (floor on|minimum) popularity?
admitting:
  text: An Admit action gives queue points. One point moves a patient one space along a row of the notepad or to the next row, swapping with whoever is there, or admits the rightmost patient of a row to that service's pre-admissions.
  rules: admit.point-each, admit.points
  example: {notepad: {psychiatry: [red, white]}, play: [action admit, shift psychiatry 3 right, admit red psychiatry patient], expect: {deaths: 1}}
  takes: patient, notepad, each
  about: How (does the Admit action work|do I admit a patient|do queue points work|do I get patients)? What (do queue points do|are queue points|can I spend queue points on)? Which patient can I admit? Where do admitted patients go? What happens if I move a patient to an occupied space on the notepad? How do I get more patients? How many patients can I admit (in one action|)?
  "1": How many queue points (does it cost|do I need|does it take) to (admit a patient|move a patient|swap patients)? How much does it cost to admit a patient? How many queue points to swap 2 patients? What does it cost in queue points to (swap 2 patients|move a patient|admit a patient)?
  yes: Can I (move|shift) a patient to (a different|another) (row|service)? Can I (swap|rearrange|move) patients on the notepad? Must I admit the rightmost patient? Can I only admit the rightmost patient? Can I admit (2|several) patients (in one action|)? Can a patient change service on the notepad? Does admitting (cost|use) a queue point? Can I move a patient (left|backwards|up|down) on the notepad? Can I swap 2 patients (on|in) the notepad? Must I move a patient in the middle of the notepad to admit them? Must I move (a patient|someone) (from the middle of a row|to the right) (first|) to admit them? Does moving a patient to another row change their service? Does (moving|shifting) a patient (1 space|) cost a queue point? Can I (move|shift) a patient from the (psychiatry|cardiology) row (to|into) (cardiology|psychiatry|ophthalmology|orthopedics|neurology)? Can I use a queue point to move a patient to a different row? Can I admit patients of different services in one action? Can I admit 3 patients in one action (if I have the queue points|)? Can I (spend|use) a queue point to swap 2 patients? Can I use queue points for both moving and admitting in the same action? Can I admit 2 patients from the same row in one action? Does moving a patient on the notepad cost anything? Can I use a queue point to move a patient (left|right|up|down)?
  no: Can I admit (any patient|a patient from the middle|the leftmost patient)? Does admitting a patient cost money? Can I admit the patient at the back of the line? Can I admit (a patient|someone) from the middle of (a row|the notepad)? Can I admit the second patient (in|of) a row (directly|)? Do queue points cost money? Does a patient's color change when moving on the notepad? Can I move a patient diagonally on the notepad? Can I use queue points to move people in my clinic? Can I jump the queue? Can I admit (a patient|someone) from the back? Can I admit the (second|third) patient in line?
more-queue-points:
  text: Each entrance and each helipad gives 1 more queue point in every Admit action. Points that you do not spend in that action are lost.
  rules: admit.points
  example: {notepad: {psychiatry: [white, white, white]}, play: [action admit, admit white psychiatry patient, admit white psychiatry patient, admit white psychiatry patient], refused: admit.points}
  yes: Does (a helipad|an entrance) (give|add|count for) (a|an extra) queue point? Do I get queue points (again|for each Admit action)? Do I lose unused queue points? Must I take the Admit action to get queue points? Does (a helipad|an entrance) let me admit more (patients|)?
  no: (Do|Can) (unused|) queue points carry over (to the next round|)? Can I (save|buy) queue points (for later|for the next round|)? Does a (hub|room|conveyor|garden) give queue points?
  "1": How many queue points does (each entrance|each helipad|a helipad) (give|add)? How many queue points does (a second|another) entrance (add|give)?
  about: What happens to (leftover|unused) queue points?
admit-without-room:
  text: You may admit a patient of any open service, even with no room for them yet. They wait in pre-admissions, where they worsen.
  rules: admit.point-each, capacity.pre-admissions
  example: {notepad: {cardiology: [white]}, play: [action admit, admit white cardiology patient], expect: {'count("yellow patient")': 1}}
  takes: service, patient
  no: Must I have (a hub|a treatment room|the service|a doctor) to admit a patient? Must I have a matching hub to admit?
pre-admissions:
  text: Admitted patients wait in pre-admissions, which holds {capacity.pre-admissions} for each service. They may stay there instead of moving in, but they worsen there, and cannot be treated.
  rules: capacity.pre-admissions, move.staff-come-in
  example: {people: {pre-admissions: [5 white psychiatry patients]}, refused: capacity.pre-admissions}
  takes: each, service
  capacity.pre-admissions: How many patients can (fit|wait|be) in pre-admissions? What is the capacity of pre-admissions? How many (spaces|spots) does pre-admissions have for each service? How big is pre-admissions?
  about: What is pre-admissions (for|)? How does pre-admissions work?
  yes: Can (a patient|I leave a patient) (stay|wait|) in pre-admissions? Can patients stay in pre-admissions instead of coming in? Does each service have its own pre-admissions? Must an admitted patient go to pre-admissions (first|)?
  no: Must (I move|) (all|) patients (out of|leave|move from) pre-admissions? Must (a patient move in|I move a patient into the clinic)? Can I treat a patient in pre-admissions? Can I admit a patient if pre-admissions is full? Can (a doctor|a nurse|staff) (go|wait) in pre-admissions? Can I admit another patient if pre-admissions is full? Does pre-admissions (cost upkeep|need building)? Is pre-admissions shared between players? Do patients (leave|go home from) pre-admissions if I (ignore them|wait too long)?
notepad:
  text: The notepad has a row of {notepad.spaces} spaces for each open service. After each of the actions, every row with room draws one patient from the bag.
  rules: notepad.draws, notepad.spaces
  example: {deal: {patients: [red, red]}, step: admin, notepad: {psychiatry: [white, yellow]}, expect: {'count("patient", at="notepad")': 1}}
  about: How does the notepad work? What is the notepad? When (are new patients drawn|is the notepad refilled|do new patients arrive|do new patients appear on the notepad)? Where do (new|) patients come from? What happens if (a notepad row is full|the patient bag is empty|the bag runs out of patients)?
  notepad.spaces: How many (spaces|patients) (are|can fit) in a (row of the|) notepad (row|)? How long is a row of the notepad?
  "1": How many patients (are drawn for|start in) each (row|service) (of the notepad|)? How many patients start on the notepad in each row? How many patients are (added to|drawn for) each row after an action?
  yes: (Are new patients drawn|Is the notepad refilled) after each action? Do new patients come from the bag? Does each service have a row on the notepad? Does the notepad get new patients 3 times a round?
  no: Does a full row get a new patient? Is the notepad refilled immediately when I admit a patient?
notepad-gaps:
  text: Gaps in a row of the notepad close to the right at once, and that costs no queue points.
  rules: notepad.gaps
  example: {notepad: {psychiatry: [yellow, white]}, play: [action admit, admit white psychiatry patient, admit yellow psychiatry patient], expect: {'count("patient")': 2}}
  yes: Do (gaps close|patients slide right|patients move up|patients slide) (automatically|) on the notepad? Do patients on the notepad slide automatically?
  no: (Do I spend|Does it cost|Do I need) queue points to close gaps (in the notepad|)? Does closing gaps (in the notepad|) cost anything?
  about: What happens to (gaps|the gap) in the notepad? What happens to the gap after I admit a patient?
notepad-admin:
  text: In Admin each row of the notepad returns its rightmost patient to the bag, at no cost to anyone. Patients on the notepad do not worsen.
  rules: notepad.returns, admin.worsening
  example: {step: admin, notepad: {psychiatry: [red, white]}, expect: {'count("red patient", at="notepad")': 1, popularity: 0}}
  takes: each, round, admin
  no: (Do|Can) patients on the notepad (worsen|die)? Do I lose popularity for patients (on|leaving) the notepad? Do babies worsen on the notepad? Do I lose anything when the rightmost patient goes back in the bag?
  yes: Does the rightmost patient (go back in the bag|leave the notepad)? Does the rightmost patient (of each row|) leave (the notepad|) in Admin? Are patients removed from the notepad (each round|in Admin)?
  about: What happens to (the notepad in Admin|patients on the notepad|patients that nobody admits|the rightmost patient)? Where does the rightmost patient go (in Admin|)? What happens to the rightmost patient on the notepad (if nobody admits him|)?
moving:
  text: After the actions, each person may move once, as far as you like. A step to an adjacent space, up and down included, takes {time.step} time, and time costs popularity at the end of the game.
  rules: move.once, time.step
  example: {people: {A1: [nurse]}, play: [move nurse to B1], expect: {time: 1}}
  takes: round, each, same
  about: How does (moving|the Move phase) work? How do (people|staff|patients) move? How far can (a person|people) move? Who can move? In what order do I move my people? What happens to (nurses|my staff) at the end of the round?
  "1": How many times can a person move?
  no: Is there a limit (on how far|to how many spaces) (people can move|)? Is there a limit on (movement|time)? Does moving cost money? Must (staff|people|everyone) move (every round|)? Does time reset (each round|)? Is there a limit on how far a person can (walk|move)? Is there a limit on the time that I can spend in a round? Can a person move (twice|again) in a round? Must I move a (doctor|nurse) (back|again) every round? Can I move (a patient|a doctor) during Business? Is time paid (in|with) money? Can (2 people|a doctor and a nurse) move together to save time? Can I move (a nurse|a doctor|a patient|someone) (again|twice)?
  yes: Does moving (cost|take) time? Can (a doctor|a nurse|staff|a patient) (move to another room|stay in a room|stay where they are)? Can a (new|newly hired) (doctor|nurse|staff) (work|treat|move) (immediately|in the round I hire them)? Can I treat a patient in the round I admit them? Can 2 people swap rooms? Does time (carry over|add up) (between rounds|over the game|)? Can I move a patient (from one treatment room to another|between 2 treatment rooms)? Can I admit a patient and treat them in the same round? Can (staff|a doctor|a nurse) change rooms (each round|between rounds|)? Does a doctor stay in the room for the next round? Is the time of all my people added (up|together)? Does each person take time separately?
stairs:
  text: People walk straight up or down between two modules, at {time.step} time a floor. No stairs or conveyor are needed.
  rules: time.step, open-ground
  example: {clinic: {B1.1: supply room}, people: {B2: [orderly]}, play: [move orderly to B1.1], expect: {time: 2}}
  takes: person, staff, patient, move, go, than
  no: Do I need (stairs|a conveyor) (to go upstairs|between floors|)? Does going upstairs (cost|take) (extra|more) time? Does (moving|walking) upstairs (cost|take) more (time|) than (sideways|on the same floor)? Do I need a helipad to (reach|go) upstairs? Is there a difference in time between going upstairs and sideways?
  yes: Can people (go|move) upstairs? Is going (upstairs|downstairs) the same as a normal step? Is (moving|going) (up|down) a floor 1 time?
  about: How do people (go|get|move) upstairs?
walking-in:
  text: Getting from pre-admissions or from outside to any entrance or helipad takes {time.to-entrance} time. The step from an entrance into its space takes {time.from-entrance}.
  rules: time.to-entrance, time.from-entrance
  example: walking-to-the-entrance
  takes: patient, staff, person, move, go, use, cost
  time.to-entrance: How much time from (pre-admissions|outside) to (an entrance|a helipad)? How much time to (reach|get to) an entrance?
  time.from-entrance: How much time from an entrance into (the clinic|the first room|a module)? How much time to (enter the clinic|go through an entrance)?
  yes: Can I choose which entrance to use? Must (people|patients|staff) (use|enter by) an entrance? Does (the entrance|entering) count as a step? Must (staff|patients|people) come in through an entrance? Does it (cost|take) time for staff to come in (from outside|)?
  no: Does it matter which entrance (a patient|staff|people) (use|comes through)? Must a patient come through the nearest entrance?
full-rooms:
  text: Capacity counts only when Move ends, so people can walk through any module, even a full one or one where they could not stay.
  rules: capacity, time.step
  example: {people: {outside: [orderly], B1: [2 white doctors]}, play: [move orderly to B2], expect: {time: 3}}
  takes: PERSON, person, staff, move
  yes: Can people go through a (full|) (room|module)? Can people go through a (supply room|hub|treatment room|special module|room of another service)? Can people move (if a room is full|past a full room)? Can 2 people pass each other? Can people go through (walls|other people)?
  no: Does capacity (matter|count|apply) (while moving|when passing through)? Does a full room slow (movement|people|the way)?
  about: When (is capacity checked|does capacity count|does capacity matter)?
open-ground:
  text: People can cross any ground space, whether it is empty, a garden or a parking tile, at {time.step} time a step, so they can walk between buildings. Cars are not in the way. Above the ground only modules can be crossed, and nobody ends a move outside a module.
  rules: open-ground, no-seat
  example: {clinic: {C1: garden, D1: cardiology hub}, people: {B1: [nurse]}, play: [move nurse to D1], expect: {time: 2}}
  takes: person, staff, patient, move
  open yes: Can people go through (an empty space|a garden|a parking tile|a street|cars)? Can people (move between buildings|move to another building|move outside between buildings|move past a car)? Can (people|a doctor) cross empty ground (to another building|)? Can (people|a doctor) (cross|go through) (the empty ground|empty spaces|) between 2 buildings? Can (people|staff|a patient) (walk|move) between 2 (separate|) buildings? Can (people|patients|staff) walk across (the car park|parking)? Can (staff|people) leave a building to go to another building?
  no: Can people (go through|cross) empty (space|air) upstairs? Can people (wait|stay|end their move) (in a garden|on an empty space|on a helipad|on a parking tile)? Do (parked|) cars (block|get in the way of) (people|movement|people walking)?
riding:
  text: A ride between two conveyors in one row, column or vertical line takes {time.conveyor} time, whatever lies between them, even from one building or floor to another.
  rules: time.conveyor, conveyor-line
  example: {clinic: {B1: "treatment room, conveyor", D1: "cardiology hub, conveyor"}, people: {B1: [nurse]}, play: [move nurse to D1], expect: {time: 0}}
  takes: ride, use, between, move, person
  time.conveyor: How much time does a conveyor take? How much time between 2 conveyors?
  no: Does (riding|using|moving between 2|) (a|) conveyor (cost|take) time? Must people use a conveyor? Does (riding|moving) between conveyors (in line|) cost anything? Does riding between 2 conveyors cost time? Do I pay (to use|for using) a conveyor? Is there a limit on people using a conveyor?
  yes: Can conveyors (go|work|connect) (upstairs|between floors|between buildings|across a gap|across an empty space|across a garden|to another building)? Can I chain conveyors? Do conveyors work with a gap (between them|)? Can conveyors (link|join) 2 (separate|) buildings? Is a conveyor (ride|) instant? Can everyone use conveyors? Can a conveyor skip (floors|spaces|a floor)? Does a conveyor save time? Can I ride from one conveyor to another for 0 time?
no-leaving:
  text: Nobody who has come into the clinic goes back outside or to pre-admissions. Only expansions make exceptions, such as the breaks of Amenities.
  rules: move.no-leaving
  example: {people: {A1: [nurse]}, play: [move nurse to outside], refused: move.no-leaving}
  no: Can (a patient|I move a patient) (return|go back) to pre-admissions? Can (staff|a doctor|a nurse|a patient|people) (leave the clinic|go back outside|leave by an entrance and come back|leave by the helipad)? Can I (send home|discharge|get rid of|kick out) an untreated patient? Can I send a patient back to pre-admissions? Can (staff|a doctor|a nurse|a patient|people) (walk out|leave|walk out of the clinic)? Can (a patient|staff|a doctor) go outside again?
staff-come-in:
  text: New staff wait outside until Move. They must then come in, by an entrance or a helipad, if a place that they can reach has room; if not, they wait and are paid as usual.
  rules: move.staff-come-in, outside
  example: {people: {outside: [nurse]}, expect: {time: 1}}
  yes: Must (new|) (staff|a doctor|a nurse|an orderly) (come in|enter the clinic|move into the clinic|move in)? Must a (new|just hired) (doctor|nurse) come inside this round if there is room?
  no: Can (new|) (staff|a doctor|a nurse|an orderly) (stay|wait) (outside|at the entrance)? Can I leave (staff|a doctor|a nurse) outside? Does a new (doctor|nurse) go directly into a room? Can (staff|a doctor|a nurse) stay outside to save time?
  about: Where do (new|newly hired) (staff|doctors|nurses) (go|start|wait)? What happens if there is no room for (staff|an orderly|a doctor)? What happens if (an orderly has no supply room|a doctor has nowhere to go)? What happens (to|if I hire) a doctor if every room is full? Where do (doctors|nurses|staff) go when I hire them?
own-service:
  text: A patient ends a move only in a working room of their own service, and is treated only there. Doctors and nurses have no service, and work anywhere.
  rules: own-service
  example: {people: {pre-admissions: [white cardiology patient]}, play: [move patient to B1], refused: own-service}
  takes: treatment-room, room, in, go, put, treat
  no: Can a patient (go|be treated|wait) in a room of (a different|the wrong|any) service? Can a (cardiology|neurology|orthopedics|ophthalmology) patient (go|be treated|wait) in a psychiatry room? Can a (psychiatry|neurology|orthopedics|ophthalmology) patient (go|be treated|wait) in a cardiology room? Do doctors (have|belong to) a service? Can a patient change service after admission? Can a patient wait in an unfinished room? Can a patient of any service use the (operating room|ICU|treatment room)? Can I treat a (neurology|ophthalmology|cardiology|psychiatry) patient in an orthopedics room? Can a patient (wait|be|go) in a treatment room that does not work? Can patients of (2|different) services share a room? Do I need a different doctor for each service?
  yes: Must a patient (match the|go to their) service? Must a room work for a patient to (go|wait) in it? Can a doctor (work in|treat) (any|a different) service? Must I have a treatment room to treat a patient? Must I have a hub (of the service|) to treat a patient of that service? Can (a cardiology|any) doctor treat a (psychiatry|) patient? Can a psychiatry doctor treat a cardiology patient?
waiting:
  text: Anyone may wait in a room that has a place for them, with or without the others that a treatment takes. A patient who waits still worsens, and staff who wait are still paid.
  rules: capacity, own-service
  example: {people: {pre-admissions: [white psychiatry patient]}, play: [move patient to B1], expect: {income: 0, time: 2}}
  no: Must there be a doctor for a patient to (wait|be|go) in a treatment room? Must there be a patient for (a doctor|a nurse) to (wait|be|go) in a treatment room?
  yes: Can (a doctor|a nurse|a patient) wait in an empty treatment room? Can (a doctor|a nurse|a patient) wait in a treatment room alone? Can there be 2 patients and 1 doctor in a room?
staff-limit:
  text: No rule limits how many doctors or nurses you employ. Each needs a parking spot and a wage, and only so many are on offer in a round.
  rules: hire.slots, a-car-each
  example: {step: business, people: {A1: [5 white doctors, 5 nurses]}, expect: {expenses: 13}}
  about: How many (staff|doctors|nurses) can I have in my clinic?
  no: Is there a limit on (doctors|nurses) (I can have|I can employ|in my clinic|)?
saving-time:
  text: Time is spent only by moving people, so keep the ways short. An entrance or helipad near a room, conveyors and triage all save time.
  rules: time.step, time.conveyor, triage.time
  example: {clinic: {B1: "treatment room, conveyor", D1: "cardiology hub, conveyor"}, people: {B1: [nurse]}, play: [move nurse to D1], expect: {time: 0}}
  about: How (do|can) I (reduce|save) time? What (costs|takes) time?
  no: Does (hiring|admitting|an action) (take|cost) time?
