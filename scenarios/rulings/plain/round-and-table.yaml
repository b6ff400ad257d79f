# The course of a game, and the rules about the whole table. docs/guide/rulings.md describes the format.
length:
  text: The game ends after {rounds} rounds, and the final score is then counted.
  rules: rounds
  example: {round: 6, step: admin, popularity: 4, expect: {score: 6}}
  rounds: How many rounds (are there|are in a game|do we play)? How long is the game? How many rounds until the end? How many rounds does the game last? How many rounds before the end?
  about: When does the game end? When is the end? What triggers the end of the game? Which is the last round? When does the game finish? What happens after (round 6|the last round)?
  no: Can the game end early?
  7 > rounds: Does the game end after round 6?
  rounds > 6: Is the game 7 rounds long?
phases:
  text: A round has three phases. In Actions you take {actions.per-round} actions and then Move your people; in Business you treat patients, pay expenses and buy popularity; in Admin the boards are refilled, patients worsen and doctors drop a level.
  rules: phases, actions.per-round
  example: {people: {outside: [white doctor], pre-admissions: [white psychiatry patient]}, play: [move doctor to B1, move patient to B1], expect: {income: 8, time: 4}}
  about: What are the phases (of a round|)? How does a round (work|go)? What happens in a round? What is the order of (a round|the phases)? When do people move? Do people move after each action or (only|) at the end? Do patients worsen before or after (I treat them|Business)? Is Business before or after Admin? Which comes first, Business or Admin? What happens first in a round?
  "3": How many phases are in a round?
  yes: Does Move come after the actions? Does Move come before Business? Does Business come before Admin? Do the actions come before Move? Does Admin come after Business? Do I (get paid|treat patients|earn income|pay wages) before Admin? Do I treat patients (before they worsen|after Move)? Do I get income (immediately|) when I treat? Do all players move at the end of the actions? Do I get (the|my) money immediately after treating? Do I treat patients in Business? Do I pay (wages|upkeep|expenses) in Business? Do patients worsen in Admin? Do doctors drop a level in Admin? Is Admin the last phase?
  no: Is moving an action? Does moving (use|cost|take) an action? Can I move people between actions? Can I move before my actions? Can I move after each action? Does Admin come before Business? Does Business come (before Move|after Admin)? Does Move come (before the actions|after Business)? Do patients worsen before (Business|I treat them)? Must I (move|use the Move phase)? Can (doctors|people|staff) move after treating? Can I (build|hire|admit) (during|in) (Business|Admin|Move)?
business-order:
  text: In Business you first treat patients and take the income, then pay wages and upkeep, and last buy popularity with what is left of that income.
  rules: phases, expenses, price.popularity
  example: {step: business, people: {B1: [white doctor, white patient]}, play: [buy 1 popularity], expect: {income: 8, expenses: 4, money: 16}}
  about: What happens in Business? What is the order in Business? When do I (pay wages|pay expenses|pay upkeep|buy popularity|treat patients|get income|pay my staff)?
  yes: (Do|Must) I pay (expenses|wages|upkeep) before buying popularity? Do I buy popularity after expenses? Do I (get income|treat patients) before paying (expenses|wages|upkeep)? Is popularity bought after paying (expenses|wages)?
  no: Can I buy popularity before paying (expenses|wages|upkeep|staff)? Do I pay (expenses|wages|upkeep) (before I get income|after buying popularity)?
admin-order:
  text: In Admin the university's doctors rise a level and it is refilled, each notepad row returns its rightmost patient to the bag, your patients worsen a level, and your doctors drop a level.
  rules: admin.order, admin.worsening, admin.tiring, university, notepad.returns
  example: {step: admin, people: {B1: [yellow doctor, white patient]}, expect: {'count("yellow patient")': 1, 'count("white doctor")': 1}}
  about: What happens in Admin? What is the order in Admin? How does Admin work?
last-admin:
  text: The last round has its Admin like any other, so patients still worsen and doctors still drop a level before the final score.
  rules: last-admin
  example: {round: 6, step: admin, people: {B1: [red patient]}, expect: {popularity: -5}}
  open yes: Is there an Admin in the (last|final) round? Must I do Admin in the last round? Do (patients worsen|doctors drop a level|patients die) (in the last round|before final scoring|after the last round)? Is there an Admin in round 6? Is there an Admin after (round 6|the last round)? Do patients worsen at the end of round 6?
actions:
  text: Each round you take {actions.per-round} actions, each a Build, a Hire or an Admit.
  rules: actions.per-round
  example: {play: [action build, action hire, action admit, action hire], refused: actions.per-round}
  actions.per-round: How many actions (do I get|can I take) (each round|)? How many actions do I have in (a|one) (round|turn)? How many actions do I take before moving?
  about: (What|Which) actions (are there|can I take|can I choose)? What can I do on my turn? What are the 3 actions?
  "3": How many (kinds|types) of action are there?
  actions.per-round * rounds: How many actions are in the (whole|) game?
same-action:
  text: You may take the same action at most {actions.repeats} times in a round.
  rules: actions.repeats
  example: {play: [action build, action build, action build], refused: actions.repeats}
  actions.repeats: How many times can I (take the same action|choose the same action|build|hire|admit|take an action|take the Build action|take the Hire action|take the Admit action) (in a round|)? How many (Build|Hire|Admit) actions can I take in a round?
  yes: Can I take the same action again? Can I hire, build, and hire again? Can I take 2 (Build|Hire|Admit) actions (in a round|in a row|)? Can I take the same action twice in a row? Can I use both Hire actions (on|for) doctors? Can I (build|hire|admit) twice in a round?
  no: Must I take (one of each action|3 different actions|each action once)? Can I (spend|use) all 3 actions on (hiring|building|admitting)? Can I (hire|build|admit) 3 times (in a round|)? Can I (choose|pick) (Build|Hire|Admit) for all 3 actions? Can I choose (Build|Hire|Admit) a third time?
idle-action:
  text: An action may do nothing, so you can always pass, or build or hire less than the most.
  rules: actions.idle, actions.per-round
  example: {play: [action build, action hire], expect: {cost: 0}}
  yes: Can I pass (an action|my turn|)? Can I choose an action and do nothing? Can I build (only 1 component|nothing)? Can I leave an action unused? Can I choose (Hire|Build|Admit) and do nothing? Can I (take|choose) an action and do nothing? Can I pass instead of taking an action? Can I stop after 1 component? Can I choose (Hire|Build) if I cannot afford (anyone|anything)?
  no: Must I (take|use|do) (an action|all my actions|all 3 actions)? Must I build 2 components? Must I (use|spend) all my queue points? Is there a penalty for (an unused action|passing|doing nothing)? Must I build (something|anything) if I choose Build? Must I (hire|admit) someone if I choose (Hire|Admit)? Must I (hire|admit|build) (every round|)? Must I admit a patient when I take the Admit action?
secret-choice:
  text: For each action, all players choose in secret and reveal together. Builds are then done first, then Hires, then Admits, and those who chose the same go in turn order.
  rules: table.reveal, table.action-order
  example: {step: actions, university: [red], seats: {P1: {}, P2: {}}, play: ["P2: hire red doctor", "P1: hire red doctor"], refused: hire.slots}
  yes: Are actions chosen (in secret|simultaneously|at the same time)? Do (we|players|everyone) (choose|reveal) actions (together|secretly)? Can 2 players choose the same action? Does Build come before (Hire|Admit)? (Is|Does) Build (resolved|go) before (Hire|Admit)? (Is|Does) Hire (resolved|go) before Admit? Does (Hire|Admit) come after Build? Is Admit resolved last? Is Build resolved first? Can all players choose (Build|Hire|Admit|the same action) (at the same time|)? Does turn order matter for (building|hiring|admitting)?
  no: Can I see the other players' action before I choose? (Is|Does) (Hire|Admit) (resolved|go) before Build? (Is|Does) Admit (resolved|go) before Hire? Does Build come after (Hire|Admit)? Do we take turns choosing actions? Is (Hire|Admit) resolved first? Is (Build|Hire) resolved last? Can I change my action after (it is revealed|the reveal)? Do we choose actions in turn order? Must I announce my action (first|before the others)?
  about: How are actions (chosen|resolved)? In what order are actions (resolved|done|carried out)? What happens if 2 players choose the same action? Who goes first if we choose the same action? Which action is first? Who (hires|builds|admits) first (if 2 players choose the same action|)? If 2 players choose (Hire|Build|Admit), who goes first? Do we choose actions openly or in secret? Which (goes|is resolved) first, (Build or Hire|Hire or Admit|Build or Admit)? Who gets (the|a) (doctor|patient|tile|hub) if (we both|2 players) want the same one? Who gets the doctor first if we both choose Hire? Who goes first if we choose different actions?
turn-order:
  text: The player with the least popularity goes first, and the most popular goes last. The order is set at the end of Admin, and a tie keeps its order.
  rules: table.turn-order, table.reordering
  example: {step: admin, seats: {P1: {popularity: 5}, P2: {popularity: 1}}, expect: {popularity: 5}}
  about: Who goes (first|last) (next round|)? How is turn order (decided|determined|set|)? When does turn order change? What happens to turn order in a tie? Who goes first in a tie? When is turn order (set|updated|reset)? Who is the first player? Who starts the next round? When do I play if I have the (most|least) popularity?
  yes: Does the (least popular player|player with the lowest score) go first? Does the most popular player go last? Does turn order (change|depend on popularity)? Do (tied players|we) keep (the|our) (turn order|order) if (popularity is equal|we tie on popularity)? Do I go last if I am leading in popularity? Does the leader go last? Does the player who is behind go first?
  no: Does the (most popular player|leader) go first? Does the least popular player go last? Is turn order (clockwise|fixed)? Does turn order change if (popularity is equal|2 players have equal popularity|we tie on popularity)? Does turn order (change|get updated) (immediately|during a round)? Does the start player (rotate|pass to the left)? Does a tie in popularity change turn order?
popularity-order:
  text: Popularity is gained in reverse turn order, so the most popular player buys first.
  rules: popularity-order
  about: Who (buys|gains) popularity first? In what order do (we|players) (buy|gain) popularity?
  yes: Is popularity (bought|gained) in reverse turn order?
winner:
  text: The player with the highest final score, which is popularity plus the end-game points, wins. In a tie, whoever reached that score first wins; we count the final scores in reverse turn order.
  rules: table.winner, score.popularity, table.tie
  example: {step: end, round: 6, seats: {P1: {popularity: 9}, P2: {popularity: 8, people: {B1: [2 nurses]}}}, expect: {score: 11}}
  about: Who wins (the game|)? How do I win (the game|)? What is the (goal|object|aim) of the game? (What is the|) tiebreak? Who wins a tie? What happens (in a tie|if we tie at the end)? How are ties broken? Who wins if 2 players tie? Who wins if we (both finish on|end with) the same score?
  yes: Does the (most popular player|highest score) win?
  no: Does (the most money|the richest player) win? Does money break a tie? Do tied players share the win? Is there a shared (win|victory) in a tie? Does (time|the number of patients) break a tie?
shared-boards:
  text: The notepad, the university, the bags and the tiles for sale are shared by all players. Your clinic, its pre-admissions and its parking are your own.
  rules: shared-boards
  example: {step: actions, seats: {P1: {clinic: {C2: laboratory}}, P2: {}}, play: ["P2: build laboratory at C2"], refused: stock}
  yes: Is the (notepad|university|bag) (shared|common to all players|the same for all players)? Can (another player|I) (take|steal|admit) a patient that another player (moved|wants)?
  no: Does each player have a separate (notepad|university|bag)?
combining:
  text: Any expansions can be played together, except Gynecologists with Obstetrics or with Pediatrics, which handle pregnant women and babies differently.
  rules: combining
  example: {expansions: [obstetrics, pediatrics], step: business, people: {B1: [white doctor, yellow doctor, pregnant woman]}, expect: {income: 10}}
  about: (Which|What) expansions (cannot be combined|are incompatible|can I combine|can I not play together)? What can (Gynecologists|Obstetrics|Pediatrics) not be combined with? Why can I not combine Gynecologists? Which expansions (do not go with|go with) (Gynecologists|Obstetrics|Pediatrics)?
  yes: Can I combine (several|) expansions? Can I play (with|) 2 expansions together?
  no: Can I combine all the expansions?
players:
  text: The game is for 1 to 4 players. The player count sets the open services, the bags and the stock.
  rules: bag
  example: {players: 2, play: [action build, build orthopedics hub at D3], refused: service.orthopedics}
  "4": How many players can play? What is the maximum number of players?
  yes: Can I play solo?
start-money:
  text: Each player starts with ${start.money}.
  rules: start.money
  example: {step: actions, clinic: {}, expect: {expenses: 3, money: 12}}
  takes: each, player, game
  start.money: How much (money|) do I start with? How much is the starting money? How much money do I start with in Inside the Clinic? How much money does each player get?
  no: Does the first player (get|start with) (less|more) money?
  yes: Does everyone start with the same money?
start-tiles:
  text: You start with ${start.money}, one white doctor waiting outside with a parked car, and, free on the ground floor, a psychiatry hub, a treatment room, a supply room and an entrance. You have no patients yet.
  rules: start.tiles, start.doctor, start.money
  example: {step: setup, play: [place psychiatry hub at A1, place treatment room at B1, place supply room at B1.1], refused: start.tiles}
  about: What do I start (the game|) with? What is the setup? (Which|What) (modules|rooms|hub|service|doctor|staff|color doctor) do I start with? How do I set up my clinic? Which (3|) (rooms|modules|tiles) do I get for free? Where is my starting doctor?
  yes: Do I start with (a doctor|a white doctor|a hub|a psychiatry hub|a treatment room|a supply room|an entrance|a car)? Must my starting (modules|rooms) be on the ground floor? Does my starting doctor (have a car|need parking)?
  no: (Do|Must) I pay for my starting (tiles|modules|rooms|entrance|doctor)? Do my starting (tiles|modules|rooms) cost anything? Do I start with a (nurse|patient|orderly|helipad|garden|cardiology hub)? Can I choose my starting (hub|service)? Can I put my starting (tiles|modules|rooms) (upstairs|on floor 1)? Can I start with (cardiology|another service) instead of psychiatry? Does (my|the) starting (entrance|hub|doctor|treatment room) cost anything?
  "1": How many (doctors|entrances|hubs|treatment rooms|supply rooms|cars) do I start with?
  "3": How many (modules|rooms) do I start with?
  "0": How many (nurses|patients|orderlies) do I start with?
start-layout:
  text: Your starting treatment room must work, so it touches the hub and the supply room, and the starting entrance must touch one of the three modules.
  rules: start.layout, start.tiles
  example: {step: setup, play: [place psychiatry hub at A1, place treatment room at B1, place supply room at A2], refused: start.layout}
  yes: Must my (starting|first) treatment room work (at setup|)? Must the starting entrance touch a module? Must my starting modules be adjacent? Can I (arrange|choose where to put) my starting (rooms|modules)?
  about: Where (do|can) I put my starting (modules|tiles|entrance)?
bonus-tile:
  text: At set-up one more bonus tile than there are players is on offer, and each player may take one, in reverse turn order. The ones we know give ${start.bonus-money}, a nurse, an orderly, a doctor one level up, or a parking tile.
  rules: start.bonus, start.bonus-offer, start.bonus-money
  example: {step: setup, seats: {P1: {}, P2: {}}, bonus tiles: [money, nurse, doctor], play: ["P1: take money bonus", "P2: take money bonus"], refused: start.bonus-offer}
  about: What (are the|do) bonus tiles (give|)? How do bonus tiles work? Who picks a bonus tile first? In what order are bonus tiles chosen?
  start.bonus-money: How much money does the bonus tile give?
  "1": How many bonus tiles can I take?
  yes: Can a bonus tile give (a nurse|an orderly|money|a parking tile)? Is there a (starting bonus|bonus tile at setup)?
  no: Must I take a bonus tile?
bonus-tiles-on-offer:
  text: One more bonus tile than there are players is on offer at set-up, and they are picked in reverse turn order.
  rules: start.bonus-offer, start.bonus
  example: {step: setup, seats: {P1: {}, P2: {}}, bonus tiles: [money, nurse, doctor], play: ["P1: take money bonus", "P2: take money bonus"], refused: start.bonus-offer}
  takes: start, game, use, draw
  PLAYERS + 1: How many bonus tiles (are available|are there|) with 2 players?
  yes: Does the last player pick a bonus tile first? Are bonus tiles picked in reverse turn order?
  no: Does the first player pick a bonus tile first? Can 2 players take the same bonus tile?
services:
  text: Psychiatry and cardiology are always open. Ophthalmology opens with 2 players, orthopedics with 3 players and neurology with 4.
  rules: service.psychiatry, service.cardiology, service.ophthalmology, service.orthopedics, service.neurology
  takes: player, numbers, game, use, play, in, hub
  about: (Which|What) services are (available|there|used)? When is (ophthalmology|orthopedics|neurology|cardiology) available?
  PLAYERS + 1: How many services are (available|there|used)?
  "2": How many players do I need for ophthalmology? How many players before ophthalmology opens?
  "3": How many players do I need for orthopedics? How many players before orthopedics opens?
  "4": How many players do I need for neurology? How many players before neurology opens?
  yes: Is (psychiatry|cardiology) (available|used|in the game)? Is neurology only for 4 players? Does the number of services depend on the number of players?
  PLAYERS > 1: Is ophthalmology (available|used|in the game)? Can I build an ophthalmology hub? Is ophthalmology in?
  PLAYERS > 2: Is orthopedics (available|used|in the game)? Can I build an orthopedics hub? Is orthopedics in?
  PLAYERS > 3: Is neurology (available|used|in the game)? Can I build a neurology hub? Is neurology in?
  example: {play: [action build, build neurology hub at D3], refused: service.neurology}
  no: Are all services used in every game?
final-score:
  text: Your final score is your popularity, plus points for doctors, nurses, orderlies, working treatment rooms and each treating building after the first, less points for patients left untreated and for time spent. Money scores nothing.
  rules: score.popularity, score.treatment-room, score.building
  example: {step: end, round: 6, money: 40, popularity: 10, people: {B1: [white doctor, nurse]}, expect: {score: 15}}
  about: How does (final|) scoring work? What (scores|gives points|counts) (at the end|)? How is the final score (calculated|counted|worked out)? How do I score? What do I lose points for at the end?
  no: (Does|Is) (money|leftover money|savings) (score|worth points|worth anything|count) (at the end|)? Can I convert money to points at the end? Do I get points for (money|savings|leftover money) at the end? Do (treated|cured) patients score at the end?
  yes: Does popularity count (for|as) (the final score|points)? Is popularity the same as (points|victory points)? Do doctors score by color? Is a (higher level|better) doctor worth more at the end? Do (staff|doctors|nurses) count in the final score?
  "0": How (much|many points) is (money|leftover money) worth at the end?
time-rounding:
  text: At the end you lose 1 popularity for every full {time-per-popularity} time, so the remainder costs nothing.
  rules: time-per-popularity
  example: {step: end, round: 6, time: 8, expect: {score: 0}}
  takes: end, score, penalty
  yes: Is (time|the time penalty) rounded down?
  no: Is (time|the time penalty) rounded up? Do I lose popularity for time (immediately|each round|during the game)?
building-score:
  text: At the end, each building after the first scores {score.building}, if it has a working module where patients are treated.
  rules: score.building, building-needs
  example: {step: end, round: 6, clinic: {D1: cardiology hub, D2: treatment room, D3: supply room}, expect: {layout_score: 12}}
  takes: end, each, separate, extra, different, popularity, worth
  score.building: How much (does|is) (a|a second|an extra) building (score|worth)? How much do 2 buildings score? How much is the building bonus? What is the bonus for a second building?
  N - 1 * score.building: How much do (3|4) buildings score? How many bonus points for (3|4) working buildings?
  yes: Does (a second|an extra|a separate) building score? Must a building (work|treat patients) to score?
  no: Does (my first|an empty|an unfinished|a single) building score? Does a building (with only a supply room|with only a hub|that cannot treat|that is a supply room) score? Do I get the building bonus for my first building? Is there a bonus for the tallest building? Does a second building with only (a laboratory|triage) score?
  about: Why build a second building? How do buildings score?
what-a-building-needs:
  text: A further building scores if any working module in it treats patients, so an operating room or outpatient services will do, as we assume.
  rules: building-needs, score.building
  example: {step: end, round: 6, clinic: {D1: cardiology hub, D2: operating room}, expect: {layout_score: 10}}
  open no: Must a (second|) building have a treatment room to score?
  open yes: Does a (second|) building with (only|) (an operating room|outpatient services) (score|get the bonus)?
  about: What does a (second|) building need to (score|get the bonus)?
idle-room-score:
  text: Only a working treatment room scores at the end, so it needs its hub and its supply room. Nobody has to be in it.
  rules: score.treatment-room, working-room
  example: {step: end, round: 6, clinic: {D3: treatment room}, expect: {layout_score: 2}}
  yes: Must a treatment room work to score? Does an empty treatment room score? Does a higher treatment room score more? Do treatment rooms upstairs score more? Is an upstairs treatment room worth more than one on the ground floor?
  no: Does a treatment room (that does not work|with no supply room|with no hub) score? Does a (non working|nonfunctional|unfinished) treatment room score? Must a (room|treatment room) (be staffed|have a doctor|have a patient) to score?
  takes: than
waiting-patients-score:
  text: At the end you lose points for every untreated patient in your clinic, those in pre-admissions included. Patients on the notepad are nobody's.
  rules: penalty.white-patient, penalty.yellow-patient, penalty.orange-patient, penalty.red-patient
  example: {step: end, round: 6, people: {pre-admissions: [orange psychiatry patient]}, expect: {score: -2}}
  yes: Do patients in pre-admissions (count|lose points|cost points|count against me) at the end? Do (untreated|leftover) patients (cost points|count against me|lose points) at the end? Do patients in pre-admissions count against my final score? Does the penalty for (leftover|untreated) patients depend on color?
  no: Do patients on the notepad (count|lose points|cost points) at the end? Do patients left at the end (count as dead|die)?
  about: What happens to (untreated|leftover|) patients at the end of the game?
no-trading:
  text: Your clinic, staff, patients, parking and money are your own. No rule that we know lets players trade, lend, steal or share them.
  rules: shared-boards
  example: {step: business, seats: {P1: {}, P2: {people: {B2: [orderly]}}}, expect: {expenses: 3}}
  no: Can I (trade|give|lend) (money|staff|a doctor|a patient|tiles|) (with|to) (other players|another player)? Can I send a patient to another player's clinic? Can I use another player's (parking|doctor|room|clinic)? Can I (steal|take|hire) (a doctor|a nurse|staff) from another player? Can players trade?
