# The 2nd Extension.
stretcher:
  text: A stretcher team waits outside, and carries one patient from pre-admissions all the way to their room. That trip's time is divided by {stretcher.divisor}, rounded down. The team is never inside without a patient, so it cannot move one who is already in.
  rules: stretcher.carry, stretcher.divisor
  example: two-stretcher-trips
  takes: patient
  about: What does a stretcher do? How do stretchers work? How (is stretcher time calculated|much time does a stretcher save|much faster is a stretcher)? Where does a stretcher team wait? Who can a stretcher carry? Is stretcher time rounded up or rounded down? Which patients can a stretcher carry?
  no: Can a stretcher (move|carry) a patient (who is already inside|inside the clinic|between rooms|from one room to another|from a treatment room)? Can a stretcher (enter the clinic|go inside|be inside|move) alone? Can a stretcher (stay|wait) inside? Is stretcher time rounded up? Must I use the stretcher? Can a stretcher (move|carry) a patient between 2 (rooms|treatment rooms)? Can a stretcher carry a patient from the ER to a treatment room? Can a stretcher carry (a doctor|a nurse|staff)? Does a stretcher (treat|cure) a patient?
  yes: Is stretcher time rounded down? Must a stretcher (have a patient to go inside|have a patient to enter the clinic|start from pre-admissions)? Does a stretcher (save time|make a patient faster)? Can a stretcher trip take 0 time? Can a stretcher (work from|come in by) the helipad? Does a stretcher carry a patient from pre-admissions? Can a stretcher carry a patient to (the operating room|the ICU|a treatment room|an upstairs room)? Does a stretcher work with conveyors? Is stretcher time a third of normal?
  stretcher.divisor: What is stretcher time divided by? How many times faster is a stretcher? How much do I divide by with a stretcher?
  N // stretcher.divisor: How much time does a (4|5|6|7|8|9|3|2) (time|step|space) (trip|move|) (take|cost) (by|with a) stretcher?
stretcher-unit:
  text: A stretcher team counts as one person, with one car, one wage and one score. In Admin it goes back outside, for 0 time.
  rules: stretcher.carry, a-car-each
  example: one-team-two-patients
  yes: (Does|Is) a stretcher team (count as|) 1 person? Does a stretcher team (return|go back) outside (in Admin|)?
  no: (Does|Is) a stretcher team (count as|) 2 people? Does (returning|the return of) a stretcher team (outside|) (take|cost) time? Does a stretcher team (count toward|take up) capacity? (Does a stretcher team|Do the 2 stretcher bearers) need 2 (cars|parking spaces)? Does it cost anything for a stretcher team to go back outside?
  about: What happens to a stretcher team (in Admin|after it carries a patient)? When does a stretcher team (return|go back) outside?
  "1": How many people does a stretcher team count as?
  "0": How much time for a stretcher team to (return|go back) outside?
one-team-two-patients:
  text: A stretcher team carries one patient in a round, since it goes back outside only in Admin.
  takes: round, each, together, same
  "1": How many (patients can a stretcher carry|trips can a stretcher make)? How many patients can a stretcher take at a time?
  open no: Can a stretcher (make 2 trips|be used twice|carry 2 patients)? Can a stretcher bring in 2 patients?
new-appointments:
  text: New Appointments covers the notepad with its B side, where each service's row has its own set of spaces. In Admin only a row that ends in a red cross returns its rightmost patient to the bag.
  rules: new-appointments
  example: pediatric-tiles-with-new-appointments
  about: What does New Appointments (do|change)? How does New Appointments work? What does the red (cross|X) mean? What happens to a row with no red (cross|X)?
  no: Does a row with no red (cross|X) (return|lose|remove) a patient? Does every row return a patient with New Appointments? Are all rows the same length with New Appointments?
  yes: Do the rows have different lengths with New Appointments?
pediatric-tiles-with-new-appointments:
  no: (Must I|Do I) use the Pediatrics (row|service) (if I only use|with) New Appointments?
seven-rounds:
  text: Round VII makes the game {round-vii.rounds} rounds long, and adds more patients and doctors to the bags, and a column of nurses.
  rules: round-vii.rounds, round-vii.bag
  example: hospice-in-round-six-of-seven
  about: What does Round VII (do|change|add)? How does Round VII work? When does the game end with Round VII?
  round-vii.rounds: How many rounds with Round VII?
  yes: Does Round VII add (patients|doctors) (to the bag|)? Does Round VII (add a round|make the game longer|add nurses)? Is Round VII 1 more round?
  round-vii.rounds - 6: How many more rounds does Round VII add?
ceo-in-round-seven:
  open no: Can I hire a CEO in round VII? Is there an event in round VII?
greater-demand:
  text: Greater Demand puts about 20% more patients in the bag, by its own table, and changes nothing else.
  rules: greater-demand.bag, greater-demand.share
  example: greater-demand-share
  about: What (is|does) Greater Demand (do|change|add|)? How does Greater Demand work?
  yes: Does Greater Demand add patients?
  no: Does Greater Demand add (doctors|a round)? Does Greater Demand (make the game longer|make the game last more rounds|change the rounds)?
pediatrics:
  text: A baby is treated by one orderly and one nurse, with no doctor, in a pediatric treatment room, for ${fee.baby} plus the usual bonuses. The room needs a pediatric hub beside it and a supply room adjacent. The baby then goes back to the bag, and a car leaves.
  rules: fee.baby, capacity.pediatric-treatment-room.orderly
  example: baby-under-a-dish
  takes: pediatrics, pediatric-treatment-room
  about: How (does Pediatrics|do babies) work? What does Pediatrics (do|add)? (Who|What) (treats|do I need to treat) a baby? (How|Where) do I treat a baby? What happens to a (treated baby|baby after treatment)? (What|Which) staff does the pediatric treatment room need?
  no: Do I need a doctor (to treat|for) a baby? Can (a nurse|an orderly) alone treat a baby? Are babies treated by doctors? Does a baby have a color?
  yes: Do I need (an orderly|a nurse) (to treat|for) a baby? Can a nurse and an orderly treat a baby? Does a treated baby go back in the bag? Does a baby need (a pediatric hub|a pediatric treatment room)? Does a car leave when a baby is treated?
  "1": How many (nurses|orderlies) (do I need to treat|for) a baby? How many babies can (one|the pediatric) room treat?
pediatric-tiles:
  text: Each player may build only {pediatrics.tiles} pediatric hub and {pediatrics.tiles} pediatric treatment room. Pediatrics is open at every player count.
  rules: pediatrics.tiles, pediatrics.row
  takes: each, player
  pediatrics.tiles: How many (pediatric hubs|pediatric treatment rooms) can I (build|have)?
  yes: Is Pediatrics available (solo|with 2 players|with 3 players|at all player counts)?
  example: {clinic: {D1: pediatrics hub}, play: [action build, build pediatrics hub at D3], refused: pediatrics.tiles}
  no: Can I (have|build) (2|another) (pediatric hub|pediatric treatment room)?
babies-arrive:
  text: The bag gets {pediatrics.babies} babies for each player, and they queue in the Pediatrics row. An admitted baby skips pre-admissions and goes straight to an entrance or helipad, with a car. A baby drawn when the row is full goes back to the bag, and is not replaced.
  rules: pediatrics.row, pediatrics.babies
  example: drawing-a-baby
  about: Where (does an admitted baby go|do babies wait|does a drawn baby go)? How do I admit a baby? What happens (when I draw a baby|if the Pediatrics row is full)?
  no: Does a baby (go to|wait in|use) pre-admissions? Is there pre-admissions for Pediatrics? Do I draw a replacement if the Pediatrics row is full? Do babies go to pre-admissions first?
  yes: Does a baby go directly to an entrance? (Is a baby admitted with|Does a baby cost) a queue point? Is a baby a patient?
  pediatrics.babies: How many babies for each player? How many babies are added for each player?
neglected-baby:
  text: In Admin, after the other patients have worsened, each untreated baby becomes a white patient, and its cube goes back to the bag.
  about: What happens to (an untreated baby|a baby in Admin)? What does (an untreated|a) baby become?
  yes: Does (an untreated|a) baby become a white patient? Does a baby (become|count as) a white patient (in|after) Admin?
  no: Does (an untreated|a) baby die? Do I lose popularity for an untreated baby?
orderly-with-a-baby:
  no: Does an orderly in the (pediatric|) treatment room reduce upkeep?
coffeemaker:
  text: A coffeemaker goes in any module on any floor, as one of an action's components, and only one in an action. Entering its module then takes {coffeemaker.step} time, or the usual time if you prefer. It has no upkeep.
  rules: coffeemaker.step, coffeemaker.build, coffeemaker.choice, price.coffeemaker
  example: stretcher-and-coffee
  about: What does a coffeemaker do? How does a coffeemaker work? Where can (I put|I build|) a coffeemaker (go|)?
  "1": How many coffeemakers can I build (in one action|at once)? How many coffeemakers for each action?
  yes: Does a coffeemaker (count as a component|count as one of my 2 builds|use one of my builds|save time|speed people up)? Can a coffeemaker go (in any module|on any floor)? Is entering a (room|module) with a coffeemaker free? Does a coffeemaker work for (patients|everyone)?
  no: Must I (use|drink) the coffee? Must I take 0 time with a coffeemaker? Does entering a (module|room) with a coffeemaker (take|cost) time? Does a coffeemaker cost more upstairs? Must I (take|use) the coffee (shortcut|) when entering a room? Can I build 2 coffeemakers in one action? Does a coffeemaker earn money? Does a coffeemaker (work|help) when leaving the room?
ceo:
  text: While you have a CEO your upkeep is $0, though wages are still due. The CEO is paid ${wage.ceo} a round, stays in a supply room, may fire orderlies, and scores {score.ceo} at the end.
  rules: ceo.upkeep, wage.ceo, score.ceo
  example: ceo-and-scanner-upkeep
  about: What does the CEO do? How does the CEO work? Why hire a CEO?
  "0": How much (upkeep do I pay|is upkeep) with a CEO? How much upkeep do I pay for my rooms with a CEO?
  no: (Do|Must) I pay upkeep (with|if I have) a CEO? Does a CEO (reduce|waive) wages? Must the CEO be in a supply room to waive upkeep? Do orderlies (save anything|reduce anything|help) with a CEO? (Do|Does) a (garden|module|hub) cost upkeep with a CEO? Does a CEO (remove|cancel|cover) wages? Does the CEO treat patients? Do I pay upkeep if I hire a CEO?
  yes: Does a CEO (waive|remove) upkeep? (Do|Must) I pay (wages|staff) with a CEO? Does a CEO (cancel|cover) (all|) upkeep? Is upkeep 0 with a CEO? Must the CEO (be|stay|go) in a supply room?
  takes: numbers, room, module
  changes: firing
hiring-the-ceo:
  text: You can hire a CEO once your clinic has {ceo.hubs} service hubs, which need not be different, in rounds {ceo.first-round} to {ceo.last-round}. One is on offer in each of those rounds, and goes back in the box if unhired. A clinic has only one CEO.
  rules: ceo.hubs, one-ceo, ceo.first-round, ceo-timing
  example: ceo-before-round-three
  takes: hire
  about: When can I hire a CEO? What do I need to hire a CEO? How do I (get|hire) a CEO? What happens to (an unhired CEO|the CEO if nobody hires him)? (In which|Which) rounds can I hire a CEO?
  ceo.hubs: How many hubs do I need (for|to hire) a CEO?
  ceo.first-round: (What is the first round|From which round|What is the earliest round) (I can|can I) hire a CEO? What is the first round for the CEO?
  no: Must the (3|) hubs for the CEO be different (services|)? Can I hire a CEO in round (1|2)? Does an unhired CEO stay (available|for the next round)? Is the CEO available (from round 1|in round 1|in round 2|from the start)? Can I hire a CEO with (only|) (1 hub|2 hubs)? Are 2 hubs enough to hire a CEO? Does the CEO stay for the next round if nobody hires him?
  yes: Can I hire a CEO in round (3|4|5|6)? Can the (3|) hubs for the CEO be the same (service|)? Do (2|) hubs of the same service count for the CEO? Is the CEO available in the last round? Must I have 3 hubs to hire a CEO?
  ceo.last-round: What is the last round (I can hire|for) a CEO?
one-ceo:
  text: A clinic has one CEO at most.
  rules: one-ceo, ceo.hubs
  example: {round: 3, clinic: {D1: cardiology hub, D3: psychiatry hub}, people: {B2: [ceo]}, play: [action hire, hire ceo], refused: one-ceo}
  "1": How many CEOs can I (have|hire)?
  no: Can I (have|hire) (2 CEOs|another CEO)?
  yes: Is only 1 CEO allowed?
ceo-fires-an-orderly:
  text: A CEO in a supply room may fire any number of your orderlies, wherever they are in the clinic, and nobody else. They leave in no time, each with a car.
  yes: Can the CEO fire (orderlies|all my orderlies)? Can I fire an orderly with a CEO? Does a fired orderly take a car? Must the CEO be in a supply room to fire orderlies? Does firing an orderly (free|give back) a parking space?
  no: Can the CEO fire (a doctor|a nurse|a janitor|a secretary|other staff)? Must (the CEO fire|I fire) orderlies? Does firing an orderly (take|cost) time? Do I get money back for a fired orderly?
  about: Who can the CEO fire? How do I fire an orderly? How many orderlies can the CEO fire? What happens to a fired orderly?
events:
  text: With Events, one card changes each of the first {events.slots} rounds, for all players. The first two are face up from the start, and each Admin reveals the one for two rounds later. Vicious Rumors is never the first.
  rules: events.slots, events.deck, event-timing
  example: when-events-happen
  about: How do events work? When (are events revealed|is an event revealed)? What events are there? How far ahead can I see events? What if Vicious Rumors is the first event? Which event is revealed after round (1|2|3|4)?
  yes: Do events affect (all players|everyone)? Can I see events in advance? Can the same event happen twice? Are events revealed in advance? Does everyone suffer an event? Is there an event every round? Does an event last only 1 round?
  no: Can Vicious Rumors be (the first event|in round 1)? Does an event (affect only 1 player|last more than 1 round)? Does an event only affect the start player? Can I (skip|avoid|cancel) an event? Does each player get a different event?
  events.slots: How many events (are used|are in a game|do we play)?
  "2": How many events are (face up|visible|revealed) at the start?
  "1": How many events each round?
heart-attack:
  text: Heart Attack turns one of your white patients red at once. With no white patient, nothing happens.
  rules: events.heart-attack
  example: heart-attack-in-the-icu
  takes: events
  about: What does Heart Attack do? What happens (in|with) a Heart Attack (if I have no white patient|)?
  no: Does Heart Attack affect (a yellow|an orange) patient? Does Heart Attack kill a patient?
  yes: Can I choose the patient for Heart Attack? Does Heart Attack turn a white patient red?
convention:
  text: Medical Convention raises one of your doctors {events.convention} levels at once, so white becomes orange, and yellow or orange becomes red.
  rules: events.convention
  example: convention-and-surgeon
  takes: events
  about: What does Medical Convention do? What does a (white|yellow|orange) doctor become at the Medical Convention?
  events.convention: How many levels does (a doctor gain at|) the Medical Convention (give|)?
  no: Do all my doctors level up at the Medical Convention?
  yes: Can I choose the doctor for the Medical Convention?
arson:
  text: Arson destroys one of your treatment rooms, with everything built in it. Its patients die, at -{penalty.death} popularity each, and its staff go outside in no time and must walk back in during Move.
  rules: events.arson, arson-penalty, penalty.death
  example: arson-with-two-patients
  takes: events, room, treatment-room, in
  about: What does Arson do? What happens (in|to staff in|to patients in|to a doctor in) Arson?
  N * penalty.death: How much (popularity|) do I lose (for a patient in|when a patient dies in) Arson?
  yes: Do patients die in Arson? Does Arson destroy (a bed|a coffeemaker|an extinguisher|a conveyor|a treatment room)? Can I choose the room for Arson? Do I lose popularity for patients in Arson? Must staff come back in after Arson? Does Arson burn a room?
  no: (Do|Does) (staff|a doctor|a nurse) die in Arson? Can Arson destroy (a hub|a supply room|the operating room)? Does an extinguisher (stop|protect against|help against|save a room from) Arson?
arson-under-other-modules:
  open no: Do the (rooms|modules|tiles) above (a room that burns|a burnt room) collapse (in Arson|)?
patients-panic:
  text: Patients Panic sends {events.panic} of your patients back to the pre-admissions of their services, in no time, or as many as fit there.
  rules: events.panic
  example: panic-with-full-pre-admissions
  takes: events, pre-admissions
  about: What does Patients Panic do? What happens when patients panic? Where do patients go in a panic?
  events.panic: How many patients (go back in a panic|panic)?
  no: Does a panic (take|cost) time?
  yes: Do patients go back to pre-admissions in a panic?
emergency-staffing:
  text: Emergency Staffing gives each player one free nurse from the box, with a car. She waits outside until Move, and is paid as usual.
  rules: events.staffing
  example: free-nurse-with-no-parking
  takes: events
  about: What does Emergency Staffing do?
  yes: Does the Emergency Staffing nurse come with a car? Does Emergency Staffing give a nurse?
  no: Does the Emergency Staffing nurse cost money?
free-nurse-with-no-parking:
  open yes: Must I have parking for the Emergency Staffing nurse? Does the free nurse from Emergency Staffing need parking?
staffing-shortage:
  text: During Staffing Shortage, nurses and orderlies cost {events.shortage - 100}% more to hire, rounded up. Other prices, and wages, stay the same.
  rules: events.shortage
  example: shortage-and-secretary
  takes: events, hire
  about: What does Staffing Shortage do?
  0 - price.nurse * events.shortage // 100 * -1: How much (does|is) a nurse (cost|) during Staffing Shortage?
  0 - price.orderly * events.shortage // 100 * -1: How much (does|is) an orderly (cost|) during Staffing Shortage?
  events.shortage - 100: (How many|What) percent more during Staffing Shortage?
  no: Does Staffing Shortage affect (doctors|wages)? Do doctors cost more during Staffing Shortage? Is Staffing Shortage rounded down?
  yes: Does Staffing Shortage affect (nurses|orderlies)? Is Staffing Shortage rounded up? Do (nurses|orderlies) cost more during Staffing Shortage?
vicious-rumors:
  text: Vicious Rumors moves each player one place later in turn order, and the last player becomes first.
  rules: events.rumors, events.slots
  example: last-in-order-after-rumors
  takes: events, turn-order
  about: What does Vicious Rumors do? Who goes first after Vicious Rumors?
  no: Do I lose popularity from Vicious Rumors?
  yes: Does Vicious Rumors change turn order? Does the last player go first after Vicious Rumors?
popularity-events:
  text: For its round, Costly Popularity makes each popularity cost ${events.costly}, and Cheap Popularity ${events.cheap}.
  rules: events.price, events.costly, events.cheap
  example: cheap-popularity-and-finance
  takes: events, popularity, score, each, buy, money
  about: What does (Costly Popularity|Cheap Popularity) do?
  N * events.costly: How much does (it cost|popularity cost) during Costly Popularity? How much is popularity with Costly Popularity?
  N * events.cheap: How much does (it cost|popularity cost) during Cheap Popularity? How much is popularity with Cheap Popularity?
finance-and-costly-popularity:
  text: With Finance staffed, popularity costs ${finance.price} even during Costly Popularity. The event replaces the usual price, and Finance then replaces that.
  finance.price: How much does popularity cost with Finance during (Costly Popularity|Cheap Popularity)? How much do I pay for a point with 3 doctors in Finance during (Costly Popularity|Cheap Popularity)?
scanner:
  text: A medical scanner goes in a service hub, one in each, and one in an action. That hub then holds {capacity.scanner.doctor} doctor, {capacity.scanner.patient} patient and any nurses, and treats like a treatment room, with the scanner counting as {scanner.nurses} nurse.
  rules: scanner.care, scanner.build, scanner.nurses, capacity.scanner.doctor
  example: scanner-instead-of-a-nurse
  about: What does a scanner do? How does a scanner work? Where can (I put|I build|) a scanner (go|)? What is the capacity of a scanner (hub|)?
  scanner.nurses: How many nurses does a scanner (replace|count as|save)? How many fewer nurses do I need with a scanner?
  "1": How many scanners can (I build in one action|be in a hub)? How many scanners for each action?
  yes: Does a scanner (count as|replace|act as) a nurse? Does a scanner count as (a component|one of my 2 builds)? Does a scanner need a doctor? Must a scanner be in a hub? Can a hub with a scanner treat patients? Can I treat a patient in a hub with a scanner? Does a hub with a scanner still (serve|work for) its treatment rooms? Is the scanner's upkeep in addition to the hub's? Must a hub have a scanner to treat a patient?
  no: Does a scanner (count as|replace) a doctor? Does a (scanner|hub with a scanner) need a supply room? Can a hub with a scanner hold (many|2|several|any number of) doctors? Can I build 2 scanners in one action?
  upkeep.medical-scanner + upkeep.hub: How much is the total upkeep of a hub with a scanner?
bed:
  text: A bed goes in a treatment room, one in each, and one in an action. The room then holds {beds.capacity} more doctor and {beds.capacity} more patient. Beds have no upkeep.
  rules: beds.capacity, beds.build
  example: emergency-room-and-bed
  about: What does a bed (do|give)? How do beds work? Where can (I put|I build|) a bed (go|)?
  "1": How many beds can (I build in one action|I build at once|be in a treatment room)? How many beds for each action?
  yes: Does a bed count as (a component|one of my 2 builds)? Does a bed (add|give room for) (a doctor|a patient|capacity)? Does a bed count as one of my 2 components? Can 3 (doctors|patients) be in a treatment room with a bed? Can I (put|fit) an extra bed in a treatment room?
  capacity.treatment-room.patient + beds.capacity: How many patients (can fit|can I treat) with a bed? How many patients can a room with a bed (take|hold)?
  capacity.treatment-room.doctor + beds.capacity: How many doctors can fit with a bed?
  beds.capacity: How many (more|) (patients|doctors) does a bed add?
  no: Can I build 2 beds in one action? Does a bed earn (extra|) money?
bed-beside-a-workaholic:
  text: No bed is built in a treatment room while a workaholic doctor is in it.
  no: Can I build a bed (in a room|) with a workaholic? Can I build a bed (while|if) a workaholic is in the room?
workaholic-enters-a-bed-room:
  open yes: Can a workaholic (walk into|go in) a (room|treatment room) (that has|with) a bed?
morgue:
  text: A patient who dies in Admin goes to your morgue while it has one of its {capacity.morgue} spaces free. You lose no popularity, and earn ${morgue.payment} to savings, which cannot buy popularity. Their car stays parked forever.
  rules: morgue.payment, capacity.morgue
  example: death-with-a-morgue
  takes: patient, die, body, each, in, go
  about: What does the morgue do? How does the morgue work? What happens (when a patient dies with|to the car of a patient in) the morgue?
  N * morgue.payment: How much (money|) (does the morgue pay|do I earn for the morgue|do I get for a body in the morgue)? How much do I get when a patient dies with the morgue?
  capacity.morgue: How many (bodies|patients|dead patients) can (fit|be|go) in the morgue? What is the capacity of the morgue? How many spaces does the morgue have? How many bodies before the morgue is full?
  no: Do I lose (popularity|points) (for a death|when a patient dies|) with the morgue? Can morgue money buy popularity? Does the car leave (when a patient goes to|with) the morgue? Do I remove a car (for|with) the morgue? Can I (empty|remove a body from) the morgue? Does moving to the morgue take time? Does a body in the morgue (free up|give back) its parking space? Do bodies in the morgue (cost points|count against me) at the end?
  yes: Does the car stay (forever|parked|) (when a patient goes to|with) the morgue? Does morgue money go to savings? Do I earn money from the morgue? Does a morgue (save|cancel) the (5|penalty) for a death?
  "0": How much popularity do I lose with the morgue?
  changes: death
full-morgue:
  text: Once the morgue holds {capacity.morgue} bodies, a death follows the usual rules again. You lose {penalty.death} popularity and earn nothing, and a car leaves.
  rules: capacity.morgue, penalty.death
  example: virus-fills-the-morgue
  takes: patient, die, popularity
  about: What happens (when|if) the morgue is full? What happens (with|to) the fifth (body|dead patient|death)?
  penalty.death: How much do I lose if the morgue is full?
  yes: Do I lose popularity if the morgue is full? Do I (take|lose) the 5 if the morgue is full? Do I lose popularity if the morgue has 4 bodies and another patient dies? Do I take the normal penalty again when the morgue is full?
  no: Do I (earn money|get paid) if the morgue is full?
  N * penalty.death: How much do I lose for the fifth (body|death with the morgue)?
morgue-tile:
  text: The morgue is built for free at set-up, and must be, on a 2x2 block of empty ground spaces. It is no module, so nothing goes above it and it has no upkeep. Cars can park along its edges.
  rules: morgue.tile
  example: building-on-the-morgue
  about: (Where|When) (do I build|does) the morgue (go|)? How big is the morgue? What size is the morgue? How much space does the morgue take (on my board|)?
  "4": How many (ground|board) spaces does the morgue (take|cover|occupy)? How many spaces does the morgue (take|cover)?
  yes: Must I build the morgue (at setup|)? Can I park (next to|around) the morgue? Must the morgue be on the ground floor? Is the morgue built at the start? Is the morgue 2x2?
  no: Is the morgue a module? Does the morgue (count as a module|cost money)? Can I build (the morgue later|a second morgue)? Can I build (above|on) the morgue? Does the morgue have upkeep?
declining-the-morgue:
  text: A patient who dies must go to the morgue while it has room. The book gives an order, not a choice.
  open yes: Is the morgue mandatory? Must (I use|a dead patient go to) the morgue?
surgeon:
  text: A surgeon treats only in an operating room, as a red doctor plus {surgeon.nurses} nurse, beside the room's built-in nurse. With no operating room free, the surgeon waits in a service hub.
  rules: surgeon.places, surgeon.nurses
  example: operating-room-under-a-dish
  about: What does a surgeon do? How do surgeons work? Where (can a surgeon treat|can a surgeon work|does a surgeon wait if I have no operating room)? What (color|level) (is|does) a surgeon (count as|)?
  yes: Does a surgeon count as a red doctor (and a nurse|)? Does a surgeon need an operating room (to treat|)? Can a surgeon only (treat|work) in an operating room? Is a surgeon a doctor? Does a surgeon count as a nurse? Can a surgeon wait in a hub?
  no: Must I have an operating room to hire a surgeon? Can a surgeon treat (anywhere|outside the operating room|2 patients)? Can a surgeon (work|treat) anywhere other than the operating room?
  "1": How many patients can a surgeon treat (each round|)?
  surgeon.nurses: How many nurses does a surgeon count as?
surgeon-fame:
  text: Each surgeon earns you {surgeon.popularity} popularity every round, for free, whether or not they treat anyone.
  rules: surgeon.popularity
  example: surgeon-in-a-restroom
  takes: each, round
  N * surgeon.popularity: How much popularity does a surgeon (give|earn|give each round)?
  yes: Does a surgeon give popularity (every round|if he did not treat anyone|in a hub|)? Does a surgeon give popularity if he treats nobody?
  no: Must a surgeon treat to give popularity?
surgeon-levels:
  text: Surgeons never drop or gain a level, and no doctor ever becomes a surgeon. They come from the doctor bag, and the university holds at most one, always at ${price.surgeon}.
  rules: surgeon.places, university, admin.tiring, price.surgeon, university.one-surgeon
  example: convention-and-surgeon
  takes: admin, round, each
  no: Does a surgeon (drop a level|level up|get worse)? Can a (red|) doctor (become|level up to) a surgeon? Does a surgeon's price depend on the space? Can a surgeon become a (normal|red|) doctor?
  "1": How many (surgeons|workaholics) can be in the university?
  yes: Can I (have|hire) 2 surgeons? Is a surgeon hired from the university? Does a surgeon always cost the same? Does a surgeon use the doctor (hire|option)? Does a surgeon cost more than a (normal|) doctor?
  about: How do I (get|hire) a surgeon? What happens if I draw (2 surgeons|a second surgeon)?
secretary:
  text: A secretary in a service hub gives {secretary.points} extra queue points in each Admit action, only for moving patients along, into or out of that service's row. They never admit a patient. A hub holds {capacity.hub.secretary} secretary.
  rules: secretary.points, capacity.hub.secretary
  example: secretary-admits
  takes: each, extra, hub, in, service
  about: What does a secretary do? How do secretaries work? Where must a secretary be (to work|)? What can (secretary queue points do|I use secretary queue points for)?
  N * secretary.points: How many queue points does a secretary give?
  no: Can a secretary admit a patient? Can I use secretary (queue points|points) (to admit|for any service|in a different service|on any row)? Can a cardiology secretary move a patient in the psychiatry row? Can a psychiatry secretary move a patient in the cardiology row? Can a secretary move patients in any row? Do secretary queue points work for other services? Can a secretary help with a different service's row?
  yes: Must a secretary be in a hub? Can a secretary move a patient (to an adjacent service|from an adjacent row|into her row|out of her row|vertically)? Does a secretary give queue points? Can secretary queue points move a patient (into her row|in her row|out of her row|vertically|horizontally)? Can a secretary move a patient from an adjacent row into her (row|service)? Must a secretary be in a hub to give (her bonus|queue points)? Can a cardiology secretary move a patient from an adjacent row into cardiology? Do 2 secretaries in different hubs both give queue points? Do secretary queue points come on top of my normal queue points?
secretary-and-scanner:
  open yes: Can a secretary (stay|be|go) in a hub with a scanner?
