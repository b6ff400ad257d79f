# Phrasings whose answer the referee computes. Each entry is a function of app/questions/asking, and a word in
# capitals stands for any piece of that class. `yes` means that the function's finding holds.
build_price:
  takes: TILE, together, floor, numbers, build, buy, money, service, each, put, new, on, in, upstairs, different, extra, pay, bonus
  number: How much (does a TILE cost|is a TILE|do I pay for a TILE|is a TILE to build|money for a TILE)? How much does it cost to build a TILE?
  yes: Does a TILE cost money? Must I pay (for|to build) a TILE?
hire_price:
  takes: colours, numbers, hire, buy, money, each, university, STAFF, together
  number: How much (does a MEDIC cost|is a MEDIC|is it to hire a MEDIC|do I pay to hire a MEDIC|do I pay to buy a MEDIC)?
wage:
  takes: colours, numbers, each, round, money, business, expenses, STAFF, pay, cost, together, hire, wage, admin
  number: >-
    How much is a STAFF wage? How much (do I pay|must I pay) a STAFF? How much does a STAFF (cost|earn) each round?
    How much is the upkeep of a STAFF? How much does a STAFF earn? How much does it cost to keep a STAFF? How much does a STAFF (want|get) each round?
  yes: Must I pay a STAFF? Does a STAFF get a wage? Do I pay a STAFF? Must I pay a STAFF wage?
upkeep:
  takes: on, floor, numbers, each, round, money, cost, pay, service, business, bonus, extra, TILE, NO, orderly, expenses, together, build
  number: How much upkeep does a TILE (have|need)? How much does a TILE (cost|cost to keep) each round? How much do I pay for a TILE each round?
  yes: Does a TILE have upkeep? Must I pay upkeep for a TILE? Does a TILE cost anything each round?
person_score:
  takes: colours, numbers, each, end, worth, popularity, score, game, bonus, count, gain, in, ZONE, left, stay, untreated, unused, clinic, PERSON, together, earn, lose
  number: >-
    How much does a STAFF score? How much is a STAFF worth? How much popularity is a STAFF (worth|at the end)?
    How much do I lose for (a|an untreated|an unused) PATIENT (at the end|left at the end|in the clinic at the end)?
    How much does a PATIENT (score|cost) at the end? How many points do I lose for a PATIENT at the end?
  yes: Does a STAFF score? Is a STAFF worth anything at the end? Do I lose points for a PATIENT at the end? Do I lose points for an untreated PATIENT? Does a PATIENT (left|) cost anything at the end?
tile_score:
  takes: on, floor, numbers, each, end, worth, popularity, work, service, game, count, gain
  number: How much does a TILE score? How much is a TILE worth? How much popularity is a TILE at the end?
  yes: Does a TILE score? Is a TILE worth anything at the end? Do I get points for a TILE?
time_penalty:
  takes: numbers, end, each, popularity, score, pay, use
  number: >-
    How much (popularity|score) do I lose for time? How much time (costs|loses) (popularity|a point)? How much is the time penalty?
    How much does time cost at the end? How much time (equals|is) minus 1 point? How many points (is|are|do I lose for) my time? I used time, how many points?
  about: How does time work? What does time do? How is time scored? What is the time track? What happens with time at the end? Do I lose points for time during the game or at the end? How is time converted to (points|minus points|popularity)?
  yes: Does time (cost popularity|cost points|score|matter|count at the end)? Do I lose points for time?
step_time:
  takes: numbers, each, coffeemaker, fire-extinguisher, adjacent, module, room, space, upstairs, in, go, use, cost, floor, person, between, next, pay, from
  number: >-
    How much time does a (PERSON|) move take? How much time does a PERSON (take|need) each space? How much does a (PERSON|) move cost?
    How much time to (go upstairs|move up a floor)? How much time does it take to enter a module with a (coffeemaker|fire extinguisher)?
    How much time does a PERSON (take|need) to enter a (room|module)?
queue_points:
  takes: numbers, entrance, helipad, admit, action, each, start, patient, NO, nothing
  number: How many queue points do I get? How many queue points do I get (when I admit patients|for an Admit action)?
  about: How are queue points (calculated|counted)? How do I get (more|) queue points? What gives queue points? How do I calculate my queue points?
stock:
  takes: player, numbers, each, available, game
  number: How many (TILE|STAFF) are (available|in the game|there in the supply)? How many TILE does each player get?
bag:
  takes: colours, player, numbers, go, in, put, start, game, round-vii, greater-demand, pediatrics, use, add
  number: How many PERSON are in the bag? How many PERSON with (Greater Demand|Round VII)? How many PERSON (are there|are used|) (for|with) players?
nurses:
  takes: colours, ROOM, treat, help, in, extra, doctor, birth, use, carry, NO, put, together
  number: How many nurses does a MEDIC need for a (PATIENT|birth)?
  yes: Does a MEDIC need a nurse to treat a PATIENT? Does a MEDIC need help to treat a PATIENT? Does a MEDIC need a nurse for a PATIENT? Does a MEDIC need help with a PATIENT?
treats:
  takes: colours, ROOM, nurse, numbers, alone, in, help, enough, normal, use, doctor, patient
  yes: Can a MEDIC treat a PATIENT? Can a MEDIC (treat|work|be used) in a ROOM? Can a MEDIC do a birth? Can a MEDIC be used on a PATIENT? Is a nurse enough for a MEDIC and a PATIENT?
treated_in:
  takes: colours, in, normal
  yes: Can a PATIENT be treated in a ROOM? Can I treat (someone|) in a ROOM? Can a ROOM treat (a PATIENT|)?
fee:
  takes: colours, numbers, ROOM, garden, satellite-dish, fire-extinguisher, adjacent, treat, money, in, each, worth, below, above, gynecologist, surgeon, bariatric-surgeon, normal, together, carry, bonus, floor, different, nurse, orderly
  number: >-
    How much does a PATIENT (pay|earn)? How much (do I earn|do I get|money) for treating a PATIENT? How much is a treated PATIENT worth?
    How much is a PATIENT worth? How much money is a PATIENT? How much do I get for a PATIENT? How much (is|for) a PATIENT in a ROOM? How much is a PATIENT with a (garden|dish|extinguisher)? How much for treating a PATIENT? How much does a birth (pay|earn) with a (garden|dish|extinguisher)?
bonus:
  takes: colours, numbers, ROOM, PATIENT, garden, satellite-dish, fire-extinguisher, adjacent, treat, money, in, each, earn, extra, affect, count, work, bonus, above, below, stack, help, pay, same, together
  number: How much (bonus does|money does|does) a (garden|dish|extinguisher) (add|earn|pay)? How much extra for a (garden|dish|extinguisher)? How much is the (garden|dish|extinguisher) bonus?
  yes: Does the (garden|dish|extinguisher) (bonus|bonus apply|work|count|pay) for a (ROOM|PATIENT)?
room_holds:
  takes: in, service, go, person
  about: (Who|What|How many people) can fit in a ROOM? What is the capacity of a ROOM? Who can (go|stand|move) in a ROOM?
capacity:
  takes: colours, bed, in, together, service, limit, each, go, put, wait, fit, normal, hub, work, treat
  number: How many PERSON can (fit|be|go|stand) in a ROOM? What is the limit of PERSON in a ROOM? How many PERSON can (work in|use) a ROOM?
  yes: Is there a limit on PERSON in a ROOM?
may_stay:
  takes: colours, numbers, PERSON, bed, in, together, same, service, normal, fit, wait, stay, go, put, move, hub, end, nothing, when
  yes: Can a PERSON (be|go|wait|fit|move|stay) in a ROOM? Can a PERSON use a ROOM?
where_to:
  takes: in, room, module, colours, work
  about: Where can a PERSON (go|stand|move|be|stay)? Which (room|module) can a PERSON go in? Which (rooms|modules) can a PERSON (stand|wait) in?
may_visit:
  takes: colours, go, move, break, use, put, in
  yes: Can a PERSON (go to|use|be in) the ZONE?
helipad:
  takes: colours, go, move, in, through, ride, use, from
  yes: Can a PERSON (use|enter by|be at) the helipad?
conveyor:
  takes: colours, numbers, go, move, normal, on
  yes: Can a PERSON (use|ride) a conveyor?
carries:
  takes: colours, go, use, on, move
  yes: Can a PERSON carry a PERSON? Can a MEDIC move a PATIENT?
brings_car:
  takes: colours, go, space, use, each, carry
  yes: Does a PERSON (come with|have|bring|need) a car? Does a PERSON (need|take) parking?
  number: How many (cars|parking spaces) does a PERSON (need|take)?
hired_together:
  takes: colours, numbers, PERSON, together, same, action, buy, combine, adjacent, normal, each
  yes: Can I hire a MEDIC and a MEDIC? Can I hire (2|3) MEDIC (in one action|together|in the same action)? Can I (take|get) a MEDIC and a MEDIC (in one action|at once|in the same action)?
combined:
  takes: game, use, together, play
  yes: Can I (combine|play|use) EXPANSION and EXPANSION?
adjacent:
  takes: numbers, build, put, service, different, immediately, go
  yes: Can a TILE be (built|) next to a TILE? Can (2|) TILE be (adjacent|built next to each other)?
stacked:
  takes: build, put, service, go, wait, immediately, roof, different, numbers, stack, after
  yes: Can a TILE be (above|below|on|built on|built above|built below) a TILE? Can I stack TILE? Can 2 TILE be on top of each other? Can a TILE support a TILE?
on_floor:
  takes: numbers, build, put, service, go, on
  yes: Can a TILE be (on floor|upstairs)?
fitted_in:
  takes: numbers, build, put, service, go, in, same, fit
  yes: Can a FITTING (be|go|be built) in a TILE?
needs:
  takes: work, adjacent, treat, patient, build
  yes: Does a ROOM need a (hub|supply room)?
  about: What does a ROOM need (to work|)? When does a ROOM work?
is_module:
  takes: count, service
  yes: Is a TILE a (module|special module)?
