# The Build action of the base game.
components-an-action:
  text: One Build action builds up to {build.components} components. A supply room built beside a new treatment room comes on top.
  rules: build.components
  example: {play: [action build, build garden at C1, build garden at D1, build garden at D2], refused: build.components}
  takes: each
  build.components: How many (components|things|modules|rooms) can I build (in one action|with a Build action|at once|)? How many things can I (put|build) with one Build? What is the (most|maximum) (components|things) I can (build|put on my board) (in one action|with Build|)?
  build.components * actions.repeats: How many (components|things|modules) can I build in a round?
  about: How does (the Build action|building) work? What can I build? What does the Build action do? What counts as a component? Must I build 2 things or can I build 1?
  yes: Does (an entrance|a garden|a helipad|a conveyor|a parking tile) count as (a component|one of my 2 builds)? Can I build 2 (treatment rooms|gardens|conveyors|entrances) in one action? Can I build 2 (different things|of the same thing|supply rooms|modules) in one action? Can I build a (garden|entrance) and a (room|module) in one action? Does (a room|a module|a hub|a parking tile|an extinguisher|a dish) (use|take) up one of my builds? Is a (garden|helipad|conveyor|parking tile|entrance) a component? Can I (hire|admit) and build in the same round? Is there a limit on what I can build in a round? Can I build a (hub|supply room) and a treatment room (together|) in one action?
  no: Can I build 3 (gardens|rooms|modules|entrances) (with|in) one (Build|) action? Does building (take|cost) time? Can I build as many (components|things) as I can afford? Can I save a build for (later|the next action)? Can I build 3 things in one action?
bonus-supply-room:
  text: Straight after building a treatment room you may build one supply room adjacent to it, beyond the action's {build.components} components. You still pay for it, and the chance is lost if you wait.
  rules: build.supply-bonus
  example: {play: [action build, build treatment room at A2, build supply room at A3, build garden at D1], expect: {cost: 5}}
  yes: (Do|Must) I pay for the (bonus|extra) supply room? Does the (bonus|extra) supply room (cost money|that comes with a treatment room cost money)? Does the supply room that comes with a treatment room cost money? Must the (bonus|extra) supply room be (adjacent to the treatment room|built immediately)? Do I get (a bonus|an extra) supply room (when I build|with) a (treatment room|pediatric treatment room)? Can I build a supply room as a third component with a treatment room? Can I build 3 (modules|components) if one is the (bonus|) supply room? Can I build the bonus supply room (above|below) the treatment room? Does the bonus supply room come on top of my 2 builds? Is the bonus supply room only for treatment rooms? Does the bonus supply room cost the normal price? Does the supply room that I get after a treatment room cost money? Do I lose the bonus supply room if I wait? Must I (use|take) the bonus supply room immediately?
  no: Does the (bonus|extra) supply room count (as one of my 2 builds|as a component|toward the limit)? Can I (build|save) the bonus supply room (later|next round)? Must I build the bonus supply room? Does the supply room (that I build after|that comes with) a treatment room (count as|use up) (one of my 2 builds|a component)? Can I (take|build) the bonus supply room in my next action? Can the bonus supply room go anywhere? Can I (take|build) the bonus supply room if I built the treatment room (last round|in a previous action)? Can I put the bonus supply room anywhere? Do I get a bonus supply room with (a hub|an operating room|a special module)? Can I build 2 bonus supply rooms for 1 treatment room? Does the supply room that I get with a treatment room count (against|toward) the limit (of 2|)?
  about: How does the bonus supply room work? When do I get a bonus (supply room|build)? Is the bonus supply room free or do I pay?
floor-price:
  text: A module costs ${price:treatment-room} on the ground floor, and more on each floor up.
  rules: price.module
  example: {play: [action build, build supply room at A1.1], expect: {cost: 3}}
  yes: (Does it cost|Do I pay) (more|extra) to build (upstairs|higher)? Do modules cost more (upstairs|higher)? Do all modules cost the same? (Does|Is) a (room|module|hub|treatment room|supply room) (cost more|more expensive) (upstairs|on a higher floor)? Does the price of a (room|module) depend on the floor? (Do|Does) (special modules|hubs|an operating room) cost the same as (other|normal|) (rooms|modules)? (Is|Are) (a garden|an entrance|parking) cheaper than a (room|module)? Is the ground floor the cheapest? Does a (pillar|restroom|special module|fire extinguisher) cost more upstairs? Does each floor add to the price? Is a room on the ground floor cheaper? Does (a conveyor|a coffeemaker|a bed|a scanner|a helipad|a dish) cost the same on every floor?
  no: Does a (special module|hub) cost more than a (treatment room|normal module)? (Does|Is) (an operating room|a laboratory|a hub|a supply room) (cost more|more expensive) than a treatment room? Does a (room|module) cost the same on every floor? Does the second component cost more than the first?
  about: How is the cost of a (room|module) calculated? What does the price of a (room|module) depend on? What is the (cost|price) formula for (rooms|modules)?
  takes: than, floor
  "1": How much (more|extra) does each floor (cost|add to the price of a room)? How much more does a (room|module) cost for each floor? What is the extra cost for each floor?
paying-to-build:
  text: Components and hires are paid for at once, from your savings. There are no loans, so you cannot take what you cannot afford.
  rules: payment
  example: {money: 1, play: [action build, build supply room at D3], refused: payment}
  yes: Must I have money to (build|hire)? Must I pay immediately to (build|hire)? Can I (build|hire) with savings?
  no: Can I (take a loan|borrow money|go into debt)? Can I (build|hire) (on credit|what I cannot afford|if I cannot afford it)? Can I pay for (building|hiring) with popularity? Can I sell popularity for money? Can my money go negative? Can I pay for a (room|module|doctor) later? Can I (cash in|convert|trade|sell) popularity for money? Can I borrow from the bank?
same-colour:
  text: Two modules of one colour are never adjacent, whether side by side or one above the other. The colours are hubs, treatment rooms, supply rooms and special modules. Corners may touch.
  rules: same-colour, module-colours
  example: {clinic: {C1: treatment room}, refused: same-colour}
  no: Can (2|) (modules|rooms|tiles) of the same (color|type) be (adjacent|above each other|stacked)? Can 2 (treatment rooms|supply rooms|hubs|special modules) be (stacked|together|on top of each other|above each other)? Can I (stack|put|build) a (treatment room|supply room|hub) directly (above|on) another? Can (rooms|modules) of the same color touch? Are hubs and treatment rooms the same color? Do (corners|diagonals) count for the (same|) color rule? Can 2 (treatment rooms|supply rooms|hubs|special modules) be vertically adjacent?
  yes: Can (2|) (treatment rooms|supply rooms|special modules|modules of the same color) (be|touch) diagonally? Does the (same color|color) rule apply (vertically|between floors)? Can (2|) modules of different colors be adjacent? Can 2 (treatment rooms|supply rooms) touch at the corners? Are all (hubs|special modules) the same color? Can a (hub|supply room) be above a treatment room?
  about: Which modules cannot be adjacent? What are the module colors? What is the color rule? What are the (placement|construction) (rules|restrictions)? Why can 2 (treatment rooms|supply rooms|hubs|rooms) not be (adjacent|together)? What is the same color rule? Which (tiles|rooms|modules) can (touch|be adjacent)? What (is|counts as) a module?
adjacency:
  text: Adjacent means sharing a side on one floor, or standing directly above or below. Diagonals never count.
  rules: same-colour, time.step
  example: {clinic: {C2: treatment room}, expect: {working_rooms: 1}}
  no: (Does|Is) diagonal (count as|) adjacent? Can (people|staff|a patient|a doctor|I) move diagonally? Does a diagonal (garden|supply room|hub) count? Can the (supply room|hub|garden) be diagonal to the treatment room? Does a treatment room work if the (hub|supply room) is diagonal? Is a room (1 floor up|upstairs) and 1 space (to the side|across) adjacent? Do (rooms|modules) that touch at a corner count as adjacent?
  yes: (Does|Is) (a module|) (above|below|above and below|vertical) (count as|) adjacent? Does adjacent include (above and below|up and down)? Are (rooms|modules) on different floors adjacent?
  about: What (counts as|does|is) adjacent (mean|)?
support:
  text: A module above the ground floor must stand directly on another module, or on a pillar. It cannot overhang empty space, a garden or parking.
  rules: support
  example: {play: [action build, build supply room at D3.1], refused: support}
  yes: Must (a module|a room) (upstairs|on floor 1|on floor 2|) (have support|have a module below|have something below|be supported)? Can I build (upstairs|above a module)? Must I have something below to build (upstairs|on floor 1|on floor 2)? Can I build (upstairs|floor 2|floor 1) before (floor 1|the ground floor) is full? Can I build on top of (any|a) (room|module)? Must a (room|module) on floor 1 be above another (room|module)?
  no: Can (a module|a room|I build) (above an empty space|above nothing|above a street|above a car)? Can (a module|a room) (float|overhang)? Must I (fill|complete|finish) the ground floor before building upstairs? Can I build (upstairs|on floor 1|on floor 2) if there is nothing below? Can I build on floor (1|2|3) with nothing on the floor below? Must I (finish|fill) (a|the ground) floor before going up? Can an upper floor be bigger than the floor below? Can I skip a floor when building? Do I need a pillar to build upstairs? Can there be (a gap|an empty space) below a (room|module)? Can I build floor 1 above (a garden|parking)?
  about: What can I build on top of? How do I build upstairs?
nothing-above:
  text: Only modules and pillars bear anything. Nothing is built above a garden, a parking tile, a helipad, a satellite dish or the morgue.
  rules: support, roof-tiles, ground-tiles
  example: {clinic: {C1: garden, C1.1: supply room}, refused: support}
  no: Can I build (above|on) a (garden|parking tile|helipad|dish|parking garage)? Can I keep building above a helipad? Can I (build|add) (a floor|a module|a room) (above|on) a (helipad|dish) later? Can I build another floor (where there is|if there is) a (helipad|dish) (on my room|on my supply room|)?
top-floor:
  text: You can build from the ground, which is floor 0, up to floor {top-floor}. Floor 4 needs its expansion, and nothing goes above the top floor, not even a helipad.
  rules: top-floor
  example: {clinic: {B1.1: supply room, B1.2: treatment room, B1.3: supply room, B1.4: treatment room}, refused: top-floor}
  takes: clinic, building, base, game
  top-floor: What is the (highest|maximum) floor (I can build on|)? How high can I build? How many floors can I build above the ground floor? What is the height limit? What is the tallest I can build? How many floors (are allowed|can there be) above the ground?
  top-floor + 1: How many floors (can I build|are there)? How many floors can (my clinic|a building) have?
  top-floor > 3: Can I build on floor 4? Can I build above floor 3? Can a (helipad|dish) be above floor 3?
  yes: Must I have the expansion to build on floor 4? Can I build on floor (2|3)? Is there a (height limit|limit on floors)?
  no: Can I build on floor 5? Can a (helipad|dish) go above the top floor?
  4 > top-floor: Is floor 3 the (top|highest) floor?
floor-four:
  text: Floor 4 lets you build up to floor {floor-4.top-floor}, one floor higher than the base game. You can add the boards for the upper floors at any time, for free.
  rules: floor-4.top-floor
  example: {clinic: {B1.1: supply room, B1.2: treatment room, B1.3: supply room, B1.4: treatment room}, expect: {'count("module", floor=4)': 1}}
  floor-4.top-floor: (What is the highest floor|How high can I build) with Floor 4?
  about: What does Floor 4 do? When can I add the floor (4|2|3|) board? What is the (highest|top) floor with Floor 4? What do I need to build on floor 4?
  yes: Can I add the floor (4|2|3) board at (any time|the start)? Can I go up to floor 4 with Floor 4?
  no: Does adding a floor board (cost money|take an action)? Can I build floor 5 with Floor 4? Does (unlocking|adding) floor 4 cost anything? Can I build floor 5 above the ground with Floor 4?
  floor-4.top-floor + 1: How many floors (are there|can I have) with Floor 4?
board:
  text: Your board is 4x3 or 3x3 spaces, and each space on each floor takes one tile.
  rules: board
  example: {board: 3x3, play: [action build, build garden at B1], refused: board}
  about: How (big|large) is the board? What size is the (board|clinic)? How many spaces are on the board? Is the board 3x3 or 4x3?
  no: Can 2 (tiles|modules) go in the same space?
moving-tiles:
  text: What you have built stays where it is for the whole game. No rule lets you move, sell or demolish a tile; only a janitor moves a conveyor, and only Arson destroys a room.
  rules: build.components, board
  no: Can I (move|demolish|sell|replace|rearrange) (a module|a room|a garden|a tile|an entrance) (after building it|that I built|that I regret building|)? Can I (demolish|move) a (treatment room|hub|supply room|helipad|parking tile)? Can I (replace|swap) a (module|room) with (another|a different one)? Can I swap the (positions|places) of 2 (rooms|modules|tiles)? Can I sell a (room|module|tile) back for money? Can I (remove|demolish) a (garden|parking tile) to (build|make room for) a (room|module)? Can I build a (room|module) in the space of a garden? Can I (rotate|upgrade|change) a (room|module) after building it? Can I change the service of a hub? Do I get money back for (demolishing|selling) a (room|module)? Is (demolition|demolishing) (allowed|in the game|)? Can I put a (room|module) that I built somewhere else? Can (a scanner|a bed|a coffeemaker|an extinguisher|a dish|a pillar|the morgue) be moved? Can I move a conveyor? Can I remove a (conveyor|bed|scanner|pillar|dish)?
  example: {play: [action build, build garden at B1], refused: board}
  yes: Are (tiles|rooms|modules) permanent (once placed|)? Does a (room|module) stay (for good|where I built it)? Am I stuck with my layout?
building:
  text: A building is a group of modules joined by adjacency. You may have several, and a new module need not touch an old one.
  rules: one-hub, score.building
  example: {play: [action build, build cardiology hub at D3], expect: {'count("hub")': 2}}
  about: What (is|counts as) a (separate|) building? How many buildings can I have?
  yes: Can I (have|build|start) (2 buildings|a separate building|a second building|another building)? Can I build a module (separate from my clinic|anywhere)? Can a new (room|module) be (placed|built) away from my clinic? Is there a (benefit|bonus) for a second building? Can a building be (only|) 1 (module|room)? Can I start a separate building with (a supply room|any module)?
  no: Must a new (module|room) (be adjacent to|touch|connect to) (my clinic|an existing module|another module)? Must my (clinic|modules) be (connected|one building)? Does a (garden|parking tile) join 2 buildings? Do 2 buildings count as one if a conveyor joins them? Must a second building be (connected to|adjacent to) my first? Must (my|) buildings be (connected|joined)? Is there a limit on buildings? Must everything that I build be connected? Must (separate|2) buildings be (linked|joined) by a conveyor?
joining-two-buildings:
  open yes: Can I (join|merge) (2|) buildings? Can I connect 2 buildings if no floor has 2 hubs?
  no: Can I join 2 buildings (if both have|that both have) a hub on the (ground|same) floor? Can I connect buildings if both have a ground floor hub?
  about: What happens if 2 buildings (touch|join)?
one-hub:
  text: Each floor of a building has at most one hub. Another hub goes on another floor, not directly above the first, or in a separate building.
  rules: one-hub
  example: {clinic: {C2: cardiology hub}, refused: one-hub}
  takes: building, service, build, put, each
  "1": How many hubs can (be|I have) on (a|the same) floor?
  no: Can (2|2 different) hubs be on the same floor? Can I have 2 hubs on one floor? Can a psychiatry and a cardiology hub be on the same floor? Can a (treatment room|floor) serve 2 (services|hubs)? Can I build 2 hubs on (the ground floor|floor 1|floor 2) (of a building|)? Can a floor have 2 hubs (in the same building|if they are far apart|)?
  yes: Can 2 hubs be on the same floor in (different|separate) buildings? Can (a building|I) have 2 hubs (on different floors|of the same service|)? Can 2 separate buildings each have a hub on the (ground|same) floor? Are hubs limited to 1 on each floor? Can I have only 1 hub on each floor? Can I have 3 hubs on different floors? Can (each floor|both floors) of a building have a hub?
  about: Where can I (build|put) a (second|) hub?
hub:
  text: A service hub gives the treatment rooms beside it on its floor their service. It holds any number of doctors and nurses, and no patients.
  rules: working-room, capacity.hub.doctor, capacity.hub.nurse
  example: {clinic: {A2: treatment room}, expect: {working_rooms: 2}}
  about: What does a hub do? What is a hub (for|)? How do hubs work?
  yes: Can (a|one) hub serve (2|3|several) treatment rooms? Can 2 treatment rooms share (a|the same) hub? Can I build (a second|another) hub of the same service? Can I have (3|4) treatment rooms (around|next to) 1 hub?
  no: Does a hub treat patients? Does a hub need (a doctor|staff) to work? Is there a limit on (doctors|nurses) in a hub?
one-a-round:
  text: You may buy at most {build.per-round} hub and {build.per-round} special module in a round. The whole table can buy only one hub of each service, and one special module of each type, in a round.
  rules: build.per-round, table.one-sold
  example: {players: 2, play: [action build, build laboratory at C2, build triage at A3], refused: build.per-round}
  takes: same, each, service, together
  build.per-round: How many (hubs|special modules) can I (build|buy) (in a round|in one action)?
  yes: Can I (build|buy) a hub and a special module in the same round? Is there a limit on (hubs|special modules) in a round? Can I (buy|build) (a second|another) (hub|special module) next round?
  no: Can I (buy|build) 2 (different|) (hubs|special modules) in (one|the same) round? Can I (get|buy|build) (an operating room|triage|outpatient services) and a laboratory in the same round?
one-sold-to-the-table:
  text: The whole table can buy only one hub of each service, and one special module of each type, in a round. A hub of another service is still for sale.
  rules: table.one-sold, build.per-round
  example: {step: actions, seats: {P1: {}, P2: {}}, play: ["P1: build cardiology hub at D3", "P2: build cardiology hub at D3"], refused: table.one-sold}
  takes: service, different
  no: Can (2 players|both players) (build|buy) (the same hub|the same special module|a cardiology hub|a laboratory|an operating room) in the same round? Can I buy (the|the same) (hub|special module|laboratory|operating room) if (a|another) player bought it this round?
working-room:
  text: A treatment room works when a service hub is adjacent on its own floor and a supply room is adjacent too. It then treats patients of that hub's service.
  rules: working-room
  example: {clinic: {A1.1: treatment room, B1.1: supply room}, expect: {working_rooms: 1}}
  about: What makes a treatment room (work|functional)? How does a treatment room work? What does a treatment room do? Which service does a treatment room (have|treat|serve)? What (decides|sets) (which|the) service (a treatment room belongs to|of a treatment room)? Why is my treatment room not working?
  yes: Must the hub be on the same floor as the treatment room? Must a treatment room be adjacent to a (hub|supply room)? Does each floor need a hub (for its treatment rooms|)? Does each building need a hub (for its treatment rooms|)? Does a treatment room need a supply room to work? Must a treatment room have a (supply room|hub) to treat patients? Does the hub (decide|give) the service of a treatment room? Does a treatment room next to the hub and (above|below|next to) a supply room work?
  no: Can the hub be (above|below|on a different floor from) the treatment room (it serves|and still work)? Does a hub (above|below|upstairs) (serve|count for|work for|activate) a treatment room? Must the supply room be adjacent to the hub? Does a treatment room with no (hub|supply room) work? Can a patient go in a treatment room that has no (hub|supply room)? Can a patient be treated in a treatment room with no (supply room|hub)?
  "1": How many (supply rooms|hubs) does (a|each) treatment room need?
supply-room-overhead:
  text: A supply room serves every adjacent treatment room, and directly above or below counts. Pediatrics says so for its own room, and we take it for all.
  open yes: Can the supply room be (above|below|on the floor below|on the floor above|on a different floor from) the treatment room (it serves|and still work)? Does a supply room (above|below) (count|work|serve)?
  open no: Must the supply room be on the same floor (as the treatment room|)?
supply-room:
  text: A supply room makes the treatment rooms adjacent to it work, however many they are, with or without an orderly. It holds {capacity.supply-room.orderly} orderly, who cuts your upkeep.
  rules: working-room, capacity.supply-room.orderly
  example: {clinic: {A2: treatment room}, expect: {working_rooms: 2}}
  about: What does a supply room do? What is a supply room for?
  yes: Can (a|one) supply room serve (2|3|several) treatment rooms? Can 2 treatment rooms share (a|the same) supply room?
  no: Does a supply room need an orderly (to work|)? Must each treatment room have a separate supply room? Must the supply room (be staffed|have an orderly in it) for the treatment room to work? Does a supply room (run out|get used up)?
room-before-it-works:
  text: A treatment room may be built before it has a hub and a supply room. Until then it takes no patients and scores nothing, but it costs upkeep, and staff may wait in it.
  rules: build.supply-first, working-room, own-service
  example: {play: [action build, build treatment room at D3], expect: {working_rooms: 1}}
  open yes: Can I build a treatment room (before it works|before the supply room|and add the supply room later|and give it a supply room later|that does not work)? Can I (build|place) a treatment room and (add|build|) the supply room next round?
  open no: Must a treatment room work (when I build it|immediately)? Must I have a supply room to build a treatment room? Must a treatment room be adjacent to anything when I build it?
  yes: Can (staff|a doctor|a nurse) wait in a treatment room that does not work? Do I pay upkeep for (an empty|an unused|a non working) (room|module)? Do I pay upkeep for a room that does not work? Can I build a treatment room (before the hub|and add the hub later|and give it a hub later)?
  no: Must I have a hub to build a treatment room? Do only working rooms (pay|cost) upkeep?
entrance:
  text: An entrance goes on a free street on the rim of your board, at ground level. People come in by it, and each one gives 1 more queue point.
  rules: entrance, admit.points
  example: {play: [action build, build entrance at B2 east], refused: entrance}
  about: Where can (I put|I build|) an entrance (go|)? What does an entrance do? Why build another entrance? What is the difference between an entrance and a helipad?
  yes: Must an entrance be on the (edge|ground floor)? Can I (have|build) (2 entrances|another entrance)? Can an entrance lead to an empty space? Does an entrance (take|use) up a (street|parking space)? Can I (have|build) (3 entrances|a third entrance)? Can I (open|build|put) an entrance on any (side|edge) of my board? Can people enter by any entrance?
  no: Can an entrance (be|go|be built) (in the middle of the board|upstairs|on floor 1|where a car is parked)? Must an entrance be adjacent to a module? Must each building have an entrance? Does a (second|new) building need an entrance? Must (an|a new) entrance (touch|be adjacent to) (a|my) (building|clinic|room)? Does an entrance take up a space on the board? Must people use the (nearest|same) entrance? Does an entrance belong to a service?
helipad-tile:
  text: A helipad goes on top of a module, and nothing is built above it. People come in by it as by an entrance, into the module under it, and each one gives 1 more queue point.
  rules: roof-tiles, admit.points, time.from-helipad
  example: {clinic: {B1.1: helipad}, people: {outside: [nurse]}, play: [move nurse to B1], expect: {time: 1}}
  about: Where can (I put|I build|) a helipad (go|)? What does a helipad do? How does a helipad work? What do I get (for|from) (building|) a helipad? Who can use the helipad?
  yes: Must a helipad be (on top of a module|on a roof)? Does a helipad (count|work) as an entrance? Can (staff|new staff|people) (come in by|use) the helipad? Does a helipad need a module below it? Can a helipad go on a (1 floor|low) building? Can a helipad go on (a ground floor room|any module)? Do (people|patients) from the helipad go (directly|) into the (room|module) below? Is a helipad (another|like an) entrance? Can people enter (the clinic|) through the roof? Does a helipad block building above it? Does a helipad take (a|the) space on the floor above?
  no: Must a helipad be on the top floor? Is a helipad a module? Must a helipad be on the highest floor? Do I need (a conveyor|stairs) to use the helipad? Is the helipad only for (patients|emergencies)?
  time.from-helipad: How much time from the helipad to the (module|room) (below|)? How much time to enter by helipad?
helipad-cars:
  text: Everyone who is hired or admitted brings a car, even if they then come in by a helipad.
  rules: a-car-each
  yes: Does a patient who (uses|arrives by) the helipad (need parking|bring a car|need a car)?
  example: {clinic: {B1.1: helipad}, play: [action hire, hire nurse, move nurse to B1], expect: {time: 1, 'count("car")': 1}}
garden:
  text: A garden takes a ground space, and adds ${fee.garden} to the fee of each patient treated in a room beside it. Several gardens add up, and one garden serves every room that it touches.
  rules: fee.garden, ground-tiles
  example: {step: business, clinic: {C1: garden}, people: {B1: [2 white doctors, 2 white patients]}, expect: {income: 20}}
  about: What does a garden do? How do gardens work? Where can (I put|I build|) a garden (go|)? Is the garden bonus for each patient or for each room? How many gardens can count for a room?
  yes: Do (2|) (gardens|garden bonuses) stack? Can (a|one) garden (serve|count for|give its bonus to) 2 (rooms|treatment rooms)? Does the garden bonus (apply|count) for (each patient|both patients|2 patients)? Must a garden be on the ground floor? Must a garden be adjacent to the (room|treatment room)? Can (the same|one) garden count for 2 (different|) rooms? Do 2 gardens (count twice|give double)? Does a garden (raise|increase) (the fee|income)? Does a garden (take|use) up a ground space? Is the garden bonus for each patient? Does the garden bonus count as income (for popularity|)? Does a garden make patients pay more? Does a garden count for the (room|treatment room) next to it?
  no: Is a garden a module? Can a garden (go|be built) on the roof? Does a garden (next to|beside) (a hub|a supply room) (help|count|give a bonus)? Is there a limit on gardens for a room? Can only 1 garden count for a room? Does a garden (give|earn) popularity? Does a garden earn money by itself?
  N * fee.garden: How much (extra|) money do (2|3|4) gardens give?
garden-upstairs:
  text: A garden is adjacent only to the four ground spaces around it, so it adds nothing to a room on a higher floor.
  rules: garden-reach, fee.garden
  example: {step: business, clinic: {B1.1: supply room, B2.1: treatment room, A2: treatment room, A2.1: cardiology hub, C2: garden}, people: {B2.1: [white doctor, white patient]}, expect: {income: 8}}
  no: Does (a garden|the garden bonus) (count for|apply to|reach|give its bonus to|work for) a (room|treatment room) (upstairs|on floor 1|on floor 2)? Does a garden help the (room|treatment room) on the floor above?
  yes: Must a garden be on the same floor as the (room|treatment room)? Does a garden only (help|count for) ground floor rooms?
building-beside-a-garden:
  text: A garden restricts nothing, as we assume, so the buildings beside it can still grow.
  rules: build.beside-gardens
  example: {clinic: {C1: garden}, play: [action build, build treatment room at A2], expect: {cost: 2}}
  open yes: Can I (expand|extend|grow|keep building on) a building (next to|after placing) a garden?
  open no: Does a garden (freeze|lock|finish) (a|the adjacent) building?
conveyor-tile:
  text: A conveyor goes inside a module, one in each. Each after the first must be in a straight line with an earlier one, along a row, a column or vertically. People ride between two in line for {time.conveyor} time.
  rules: conveyor-line, one-fitting, time.conveyor
  example: {clinic: {A1: "psychiatry hub, conveyor"}, play: [action build, build conveyor in B2], refused: conveyor-line}
  about: Where can (I put|I build|) a (second|) conveyor (go|)? What does a conveyor do? How do conveyors work? Do conveyors go up and down or sideways?
  yes: Must (2|) conveyors (line up|be in line with each other)? Must a conveyor be in a module? Must conveyors be in the same row or column? Can conveyors (go|work) (sideways|horizontally|vertically)? Do I need 2 conveyors (for them to work|)? Can I have more than 2 conveyors? Must a conveyor be inside a room?
  no: Must (2|) conveyors be (adjacent|on the same floor|in the same building)? Can conveyors (connect|go|work) diagonally? Can a conveyor go on an empty space? Does (1|a single) conveyor do anything alone? Does a conveyor (take up|reduce) the capacity of a room? Can I put a conveyor (outside|in a garden|on the street)? Does (the first|a single) conveyor (do anything|work) (on its own|)? Can (conveyors|a conveyor ride) turn (corners|a corner)?
  "1": How many conveyors can be in a module?
  "2": How many conveyors do I need (for them to work|for a ride|)?
specials:
  text: The base game's special modules are the operating room, outpatient services, the laboratory and triage. A game has one fewer of each type than there are players; a solo game has one each of {specials.solo-display} random types.
  rules: specials.solo-display, stock
  about: (What|Which) special modules are there? What are special modules? How many special modules are (available|in the game)?
  specials.solo-display: How many (types of|) special modules (are there|are available|do I get) in a solo game?
  PLAYERS - 1 max 1: How many (of each special module|ICU|operating rooms|laboratories) are (available|there|used) with (2|3|4) players?
  example: {specials: [operating room, laboratory], play: [action build, build triage at D3], refused: stock}
stock-runs-out:
  text: Tiles are limited. Once a kind has run out, nobody can build another.
  rules: stock
  yes: Are (tiles|components|modules) limited? Can (tiles|modules|components) run out? Is there a limit on (orderlies|entrances|helipads|gardens|conveyors|treatment rooms|supply rooms)?
  about: What happens if there are no (tiles|modules|treatment rooms|components) left? What if (all the|the) (treatment rooms|supply rooms|gardens|tiles) (are gone|run out)?
  example: {clinic: {D1: supply room, D3: supply room, A3: supply room}, play: [action build, build supply room at A1.1], refused: stock}
cars-block-building:
  text: No module is built on a space that has a car parked along one of its sides. A parked car never moves, so you must wait until it leaves.
  rules: build.cars
  example: {people: {B1: [nurse]}, cars: [C1 east], play: [action build, build supply room at C1], refused: build.cars}
  takes: park, space, empty, street, adjacent, side
  no: Can I build (a module|a room|) (next to a car|where a car is parked|on a space with a car on its side|over a car)? Can I build on a space that has (a car|cars) (next to|around) it?
  yes: Does a (parked|) car block building?
cars-stay:
  text: A parked car never moves. It only goes when someone leaves, and then you choose which car to remove.
  rules: build.cars, any-car-leaves
  no: Can I (move|rearrange|repark) (a car|my cars) (to build|after parking|)? Can I shift a car to make room (for a building|to build)? Can I (move|rearrange) (a car|my cars) (to make room|to another street|to a parking tile|at the start of a round|in Admin)? Can I move a parked car out of the way?
  example: {people: {B1: [nurse]}, cars: [C1 east], play: [action build, build supply room at C1], refused: build.cars}
any-car-leaves:
  text: When a patient goes home or dies, one car leaves too, and you choose any car in your clinic to remove.
  rules: any-car-leaves, care.optional
  example: {step: business, people: {B1: [white doctor, white patient]}, expect: {'count("car")': 1}}
  yes: Does a car leave when a patient (is treated|leaves|dies)? Can I (choose which car to remove|remove any car|choose which car leaves)? Do I remove a car (when a patient is treated|when a patient dies|when a patient leaves|after treating)? Does treating (a patient|someone) (free up|give back) a parking space? Does a (cured|treated) patient take a car? Does a (cured|treated|dead) patient leave with a car? Do I get the parking space back when a patient (leaves|is treated|dies)? Can I remove (a nurse's|a doctor's|any) car when a patient leaves?
  no: Must I remove the (same car|car that the patient came in)? Does the car stay when a patient (is treated|dies|leaves)? Must I remove the same car when a patient leaves? Must I remove the (same|) car that (they|the patient) came in (when a patient leaves|)?
  about: Which car (leaves|do I remove) (when a patient leaves|)? What happens to the car (when a patient is treated|when a patient leaves|)? When do cars leave? How do I (get rid of|remove) cars? How do I free up parking spaces?
a-car-each:
  text: Everyone whom you hire or admit comes with a car, which must be parked at once. With no free parking spot you cannot take that person.
  rules: a-car-each
  example: {board: 3x3, people: {B1: [nurse]}, step: actions, play: [action hire, hire nurse], expect: {'count("car")': 2}}
  yes: Must I have parking to (hire|admit) (a doctor|a nurse|an orderly|a patient|staff|someone|)? Must I (park|have space for) the car to (hire|admit)? Does (everyone|staff) (come with|need|have) a car? Must I park the car immediately? Does a patient in pre-admissions (need parking|have a car)? Do I need a car for each person?
  no: Can I (hire|admit) (someone|) if parking is full? Can I (hire|admit) (a doctor|a nurse|an orderly|a patient) if (my parking is|all my streets are|my lot is) full? Must I pay (for parking|to park) a car? Does a patient on the notepad need parking? Can 2 people share a car? Can I hire 2 people with (only|) 1 parking space? Do cars (cost upkeep|cost money|score)? Do I pay to park? Can I hire (a doctor|a nurse|someone) if every street is taken?
  about: What happens if (I have no parking|parking is full|I cannot park a car)? When do I (park|get) a car? What are cars for? Who needs (a parking space|a car)? What (happens|) if there is no (room|space|parking) for (the|a new doctor's|a patient's) car? Why can I not hire (anyone|a doctor|a nurse)?
streets:
  text: Cars park on the streets, which are the sides of the ground spaces, the board's rim included, or on parking tiles. A street holds one car, unless it runs along a module or holds an entrance.
  rules: streets
  example: {people: {B1: [nurse]}, cars: [B1 east], refused: streets}
  takes: car
  about: Where (can|do) (I|cars) park? How does parking work? What is a street? Where do (the|) cars go? Where do I put (a car|the cars)?
  no: Can I park (next to|between|along the side of) (a module|a room|a building|my clinic|a hub|a treatment room)? Can I park (on|at|in front of) an entrance? Can I park (in|on) a garden? Can I park upstairs? Must I have a parking tile to park? Can I park between 2 (modules|rooms)? Can 2 cars (be|park) on (one|the same|a) street? Can I park on (top of a building|the roof)?
  yes: Can I park (on the edge of the board|next to a garden|on a street|next to a parking tile|next to a pillar)? Can I park between 2 (empty spaces|gardens)? Can I choose where (to park|a car is parked)? Can I park on a street next to a garden?
  "1": How many cars can (fit|park) on a street?
parking-tile:
  text: A parking tile takes a ground space and holds {capacity.parking} cars. As another component it can be upgraded to a parking garage, which holds {capacity.parking-garage}.
  rules: capacity.parking, capacity.parking-garage, parking-garage
  example: {clinic: {D3: parking}, people: {B1: [3 nurses]}, cars: [D3, D3, D3], refused: streets}
  capacity.parking: How many cars can (fit|park|be) (in|on) a parking tile?
  capacity.parking-garage: How many cars can (fit|park|be) in a parking garage?
  about: What does a (parking tile|parking garage) do? How do I (get|build) a parking garage? How do I get more parking?
  yes: Can I upgrade a parking tile (to a garage|)? Must I have a parking tile to build a garage? Must a parking tile be on the ground floor? Does (upgrading to|building) a garage count as a component? Is a garage a separate (build|component)? Can I upgrade (parking|a car park)? Does a garage hold more cars than a parking tile?
  price:parking-garage: How much (is it|does it cost|) to upgrade a parking tile (to a garage|)? How much does it cost to turn (parking|a parking tile) into a garage?
