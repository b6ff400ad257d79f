# Each line gives a term, or several in a row, and the words that stand for it. The longest phrase wins.
# The pieces' own names and aliases come from their declarations. Endings and typos need no line here.

# Capitals are grammar: they decide the form of a question, not what it is about.
grammar:
  CAN: can, could, may, allowed, allow, able, permitted, permit, legal, legally, possible, ok, okay, it fine, that fine, eligible,
    let, lets, get to, free to, capable, acceptable, valid, any way to, a way to, alright, all right to, fine to, is fine,
    an option, get away with, legit, legitimate, doable, feasible, entitled, permissible, acceptable to, any chance, is it cool,
    have the option, have the right to, good enough for, within the rules, cn, cool if, fine if, ok if, okay if, alright if,
    kosher, fair game, within my rights, within my rights to, have the ability to, has the ability to, legal move, legal play,
    valid move, have permission, permission, nothing stops me, nothing stops me from, nothing prevents me from,
    nothing stopping me from, nothing stopping me, nothing stops me if, nothing stops you from, no rule against,
    nothing wrong with
  MUST: must, have to, has to, had to, having to, got to, gotta, need, require, required, requirement, mandatory, compulsory,
    forced, force, obliged, obligated, obligatory, necessary, supposed to, should, prerequisite, essential, needed, bound to,
    stuck with, meant to, ought to, expected to, be made to, insist on, mandated, a must, non negotiable, on the hook for,
    liable for, responsible for, obligation to, no choice but to
  MUST NOT: optional, voluntary, unnecessary
  BARRED: forbidden, forbid, illegal, banned, ban, barred, prohibited, prohibit, impossible, against the rules, disallowed,
    unable, prevent, stop me, stops me, stop you, stop, off limits, ruled out, rule out, break the rules, breaks the rules,
    excluded, cheating, a no no, a problem, must avoid, must i avoid, have to avoid, is it wrong to, wrong to, anything stopping,
    stopping me, an issue, a violation, illegitimate, out of the question, stop me from, stops me from, block me from,
    prevent me from, keep me from, stop you from, prevent you from, banned from, barred from, excluded from, prohibited from,
    forbidden from, anything wrong with, something wrong with, any problem with, any rule against, a rule against,
    anything against, frowned upon, taboo, verboten, block me, blocked from, block you, any problem, any issue,
    any problem with that, problem with that, out of bounds
  BARRED combine: incompatible, mutually exclusive, clash
  SKIP: skip, refuse, decline, choose not, decide not, opt out, avoid, ignore, forgo, get out of, not to, to not, dodge, pass up,
    turn down, pass on
  CAN NOT: cannot
  NOT: not, never, no longer
  "NO": no, without, nowhere, none, zero, lack, missing, nobody, no one, neither, run out of, ran out of, runs out of,
    before i have, before having, before i own, in the absence of, lacking
  AUX: dose, is, are, am, was, were, do, does, did, will, would, has, have, shall, dos, duz, doe
  CLAIM: is it true, is it correct, is it right, is it the case, am i right, am i correct, true or false, says, said, insists,
    thinks, i think, i assume, i heard, i guess, reckons, confirm, is that right, is that true, is that correct, is he right,
    is she right, are they right, correct, true, wondering if, wondering whether, know if, whether, do i understand,
    did i understand, my understanding is, i believe, i take it, i thought, i read, is it so, he claims, she claims,
    friend claims, brother claims, am i right to think, am i right in thinking, am i correct in thinking, is it not true,
    is it not the case, i was told, i understand, i suppose, i presume, i am pretty sure, just checking, to be clear,
    double checking, unsure whether, unsure if, not sure if, tell me if, asking if, ask if, check if, wonder if, was that right,
    was that correct, did we play it right, are we right, did i get that right, have i got that right, is this right,
    is this correct, who is right, who was right, surely, am i correct in assuming, am i right in assuming, am i right to assume,
    am i correct to assume, am i right in saying, is it safe to assume, is it fair to say, presumably
  IF: once he, once she, once they, before i can, before you can, before we can, before it can, once i, once you, once a,
    once the, once my, if, because, while, unless, since, although, though, even if, even though, even when, as long as, whenever,
    given, assuming, as soon as, now that, in case, after being, after entering, after coming in, whilst, despite,
    regardless of whether, imagine, let us say, lets say, let s say, so long as, when he, when she, when they, when it,
    when there, when its, when his, when her, when their, provided that, provided i, suppose i, suppose that, suppose my
  THAT: that, whose, thats
  AND: and, plus, as well as, along with
  OR: or, versus, vs
  I: i, we, you
  ONLY: only, solely, exclusively, restricted to, limited to, exactly
  OVER: more than, greater than, in excess of
  AMOUNT: how much, amount of, what is the total, what total, how much in total, what is the rate, what is the exchange rate,
    exchange rate, what does it come to, how steep, hw much, how mch, hom much, how mutch
  AMOUNT reduce: how much off, how much cheaper, how much less, what do i save with, what do i save
  AMOUNT MANY: how many, number of, what number of, what is the number of, up to how many, hw many, how meny,
    how mny
  AMOUNT MANY extra: how many more
  AMOUNT MANY reduce: how many fewer, how many less
  AMOUNT MANY floor: how high, how tall
  AMOUNT size: how big, how large, how much space, how much room
  FREE: free, free of charge, for free, for nothing, at no cost, costless, gratis
  AMOUNT cost: how expensive, how pricey, how dear, how cheap, what is the damage
  AMOUNT time: how long, how slow, how fast, how quick, how quickly
  AMOUNT MANY often: how many times, how often
  what: what, which, what about, wat, wot, wht, wich, whats
  how: how, how come, why, how bad is it, how quickly do, how fast do, how soon do
  how work: explain, tell me about, rules for, rule for, rules of, rules on, describe, overview, summary, the deal with,
    the point of, purpose of, good for, used for, use of, benefit of, benefit, ability, power, effect, what is the use of,
    what use is, what good is, advantage of, function of, role of, job of, why would i want, why bother with, why should i,
    what is different about, what is special about, what is new in, what changes with, what is up with
  where: where, whereabouts, wher, were do, were can
  when: when, at what point, wen, whn
  who: who, whom, which player, what player, whose job
  ",": so, but, then
  CLAIM NOT: is it false, is it wrong, is it untrue, is it a myth, am i wrong, am i wrong to think, am i wrong in thinking,
    is it incorrect, is it a mistake to think, was that wrong, is that wrong, is he wrong, is she wrong, are they wrong,
    were we wrong, did we play it wrong, did we get that wrong, is that false, is that incorrect, are we wrong,
    did i get that wrong
  AMOUNT score: how valuable
  what happen IF: what if
  what happen: what now, what then, now what
  AMOUNT gain: how much do i get, how much do you get, how much do i make, how much will i get, how much would i get
  AMOUNT MANY player: how many players, at what player count, what player count, which player count
  AUX I NOT: is it not, is it never
  AUX I NOT CAN: is there no way to
  I AUX: there is, there are, there was, there were
  SKIP pay: stop paying
  AMOUNT MANY limit: what is the most, what is the largest number of, what is the biggest, what is the largest
  AMOUNT MANY player play: how many can play, how many people can play
  AMOUNT MANY fit: how many can wait, how many can stand
  AUX limit: is there a limit to how many, is there a limit on how many, is there a cap on how many, is there a limit on how much,
    is there a cap on how much, is there a limit to how much, is there a limit to the number of,
    is there a limit on the number of, is there a limit to, is there a limit on, is there a maximum, is there a cap on,
    is there a limited number of, is there a max, is there a max number of, is there a maximum number of, are there limits to,
    are there limits on, are there any limits on, is there any limit on, is there any limit to, is there a ceiling on,
    is there a ceiling on how many, is there an upper limit on, is there any cap on
  AMOUNT round: from which round, from what round
  AMOUNT MANY round game: how long is the game, how long is a game, how long does the game last, how long does a game last, how long does the game go
  AMOUNT limit: what is the maximum amount of
  CAN SKIP: have the option of not, option of not, get away with not
  CLAIM CAN NOT: no way to
  AUX I lose IF: is it bad if, does it hurt if, does it hurt me if, am i punished if, am i penalised if, am i penalized if
  CAN I: can he do that, can she do that, can they do that, can you do that, can i do that
  AMOUNT MANY nurse: what is the nurse requirement
filler: a, an, the, my, your, our, their, his, her, its, it, me, us, them, him, he, she, they, this, these, those, there, here,
  of, to, for, at, by, with, as, be, been, being, had, having, doing, done, some, really, actually, please, pls, quick question,
  question, hi, hey, hello, thanks, thank, um, hmm, also, too, very, even, ever, still, yet, now, already, or not, s, d, m, ll,
  re, ve, mine, myself, itself, themselves, about, like, up, out, down, off, around, like other, like any other, like the other,
  as usual, as normal, by mistake, thing, stuff, kind, anything, something, exactly what, want, wanna, dislike, do not like,
  does not like, not sure, do not know, can not remember, can not find, not clear, try, trying, got, gets, get, getting, give,
  gives, given to, gave, make, made, supposed, basically, simply, sure, friend, buddy, wife, husband, partner, group says, rule,
  rules, rulebook, expansion, extension, variant, play with, playing with, in play, tile, piece, token, meeple, cube, guy, one of,
  right, in order to, own, actual, whole, entire, such, well, way, anyway, else, either, up to, around here, currently,
  no other bonuses, changed my mind, later on, no bonuses, without bonuses, no bonus, no expansions, without expansions,
  without any expansions, base game, tonight, find out, anyone know, remind me, come on, at all, in the first place,
  no matter what, in general, technically, properly, i mean, in total, total, overall, altogether, yes, yeah, anymore, any more,
  though it, clinic deluxe, new one, sit there, pink box, pink extension, pink expansion, 69th, 2nd extension, second extension,
  first extension, 1st extension, 2nd expansion, second expansion, real, totally, completely, finally, perfectly, fully, truly,
  honestly, maybe, perhaps, probably, via, toward, towards, please tell me, argument, settle, at the table, right now, for once,
  of mine, i like, i want, we like, all the way, base box, vanilla, by default, always, anyhow, these days, forward, successfully,
  entirely, part of, the rest of, each other, one another, sorry, sorry if this has been asked before, newbie, newbie here, noob,
  noob question, dumb question, stupid question, silly question, quick one, hi all, hey all, hi everyone, hi folks, hi guys,
  hey guys, cheers, thx, ty, plz, btw, lol, oh, ah, uh, erm, first play, first game, last night, yesterday, today, brother,
  sister, dad, son, daughter, girlfriend, boyfriend, mate, my group, our group, our table, in our game, we had an argument,
  we argued, we disagree, confused, unclear, wondering, wonder, curious, think, know, tell, understand, remember, forget, forgot,
  guess, mean to, seem, apparently, obviously, certainly, definitely, literally, pretty, quite, rather, kinda, bit, a bit, a lot,
  lots of, almost, nearly, somehow, anytime, sometimes, eventually, soon, marker, disc, little, good, nice, poor, stuff like,
  manage to, bother, end up with, go ahead and, gonna, plan to, would like to, wish to, hope to, intend to, about to,
  according to, regarding, concerning, in terms of, when it comes to, price tag on it, brand, merely, purely, strictly, precisely,
  officially, theoretically, in theory, in practice, indeed, himself, herself, yourself, ourselves, dude, fellow, chap, lady,
  item, happen to, for sure, for real, for example, e g, etc, nothing else, and nothing else, or what, or no, or anything,
  or something, all of a sudden, grant, offer me, as well, anyways, at any point, at some point, along with it, that s, so far,
  in this game, in clinic, in that case, the same way, like normal, like usual, like everyone else, like everybody else,
  like anyone else, like the others, badly, is going to, am going to, are going to, reason, hand limit of, could someone tell me,
  can someone tell me, can anyone tell me, can you tell me, could you tell me, does anyone know, does anybody know, do you know,
  any idea, anybody know, can someone explain, quick check, can someone confirm, i would like to know, i need to know,
  would like to know, can i ask, may i ask, can someone help, help me out, trying to settle a bet, settle a bet, ahead of time,
  or not at all, all right, love to, keep forgetting, keep forgetting if, keep forgetting whether, means, mean that,
  than other people, than others, than normal, than usual, than everyone else, than other patients, than normal patients,
  than the others, than anyone else, when checking, first thing that, the first thing, we played that, we have been playing that,
  we always play that, a thing, teaching this, tomorrow, rules lawyer, rules guy, the other day, last game, our last game, forum,
  thread, faq, errata, pile of, heap of, ton of, tons of, loads of, load of, bunch of, stack of, go about, procedure for,
  process for, process of, deal for, anything special, useless, hate, stupid, silly, annoying, lovely, precious, shiny, fancy,
  humble, trusty, darn, damn, bloody, pesky, due, in the way, on the hook, all about, i do not get, need help understanding,
  help understanding, at first glance, in a nutshell, briefly, in short, quickly explain, in plain english, simple terms,
  in simple terms, in real life, thematically, whole lot, sort of, sort out, to have, can you remind me, could you remind me,
  can someone remind me, does anybody remember, does anyone remember, do you remember, can you explain to me, can you say,
  can anyone say, who can tell me, who knows, can you confirm, can you check, is not clear on this, not clear on this,
  does not say, not clear to me, asking for a friend, roughly, members of, member of, first post, first post here,
  every single time, just

# Further names for pieces, and things that no declaration names. An answer must be about those that are asked about.
pieces:
  doctor: doc, physician, dr, medic, md, gp, quack, sawbones
  nurse: rn
  orderly: orderlie, porter
  patient: sick person, sick people, customer, client, that patient, sick guy, sick folks, sickie, ill person, ill people, pt
  staff: employee, worker, personnel, clinician, crew, my team, hires of mine, my guys, workforce
  new staff: new hire, fresh hire
  person: people, someone, somebody, anyone, anybody, everyone, everybody, folks
  hub: service hub, department, hub module, hub tile, service center, service module, that hub, service tile, dept, service room
  module: room tile, that module
  room: ward, that room, the room for, a room for, my room for
  special: special module, special room, special tile, blue module, blue room, blue tile, special blue module, specialty room
  component: components, two builds, 2 builds, of my builds, of the builds, of your builds, build slot, two things i can build,
    two component builds, one of my builds, one of the builds, one of your builds, stuff i can put, stuff i can build,
    things i can build, one of my two, one of the two components, build slots, two components limit, build limit
  treatment-room: tr, exam room, examination room, consulting room, consultation room, treatment module, patient room,
    patient treatment room, normal room, regular room, ordinary room, room of treatment, standard room, basic room, room of cure,
    cure room
  supply-room: storage, storage room, storeroom, store room, stockroom, stock room, supply closet, supplies, closet, supply tile,
    supply module, warehouse
  operating-room: operating, surgery room, op room, operation room, operating theatre, surgical room, surgical suite,
    operating suite
  outpatient-services: out patient, outpatient clinic, outpatient room, outpatient module, outpatient department
  laboratory: research lab, research room, research, labs
  emergency-room: emergency department, a and e, casualty
  resuscitation: resus, resuscitate, reanimation
  radiology: x ray, xray, x ray room
  finance: finance office, finance room, finance department, accounting, financial hub, economy hub
  entrance: door, doorway, entry, entryway, front door, gate, exit door, main door
  helipad: heli pad, heliport, helicopter pad, landing pad, helicopter landing pad, helo pad, heli, chopper pad, roof entrance
  conveyor: elevator, lift, belt, escalator, conveyer, travelator, moving walkway, walkway, people mover, conveyor belt,
    teleporter
  2 conveyor: double conveyor, doubled conveyor, double lift, double elevator
  garden: lawn, greenery, flower bed, park tile, green space, green tile, trees, flowers, garden tile, shrubbery
  parking-garage: multi storey car park, parking structure, parking deck
  parking-tile: parking lot, parking tile, carpark, parking module, parking area
  car: vehicle, parked car, drive to work, drive a car
  notepad last: back of the line, end of the line, back of the queue
  rightmost notepad: front of the queue, front of the line,
    head of the queue, front of a row, front of the row, first in line, end of the row, end of a row
  where put: placement
  pre-admissions: pre admission, waiting room, waiting area, pre adm, preadmit, pre admit, lobby, admissions area, reception,
    pre admissions area, waiting zone, preadmission
  notepad: note pad, appointment, appointment book, appointment list, appointments board, queue, waiting list, schedule,
    appointment pad, notebook, waitlist, appointment track, appointment queue, appointment row, appointment line,
    appointment schedule, appointment area, patient queue, patient line, queue line
  secretary queue-point: secretary points, secretary s points
  queue-point: queue point, qp, admit point, admission point, queuing point
  university: uni, college, med school, medical school, doctor display, doctor market, school, university display, uni display,
    doctor row
  bag: pool
  street: road, curb, kerb, sidewalk, roadside, street space, street spot
  building: wing, tower, that building
  floor-4: floor 4 expansion, floor 4 module, floor 4 board, floor 4 extension, floor four expansion, extra floor board,
    4th floor expansion, fourth floor expansion, with floor 4, playing floor 4, using floor 4
  bonus-tile: bonus tile, starting bonus, start bonus, setup bonus, starting bonus tile
  turn-order: turn order, player order, play order, order of play, initiative
  first turn-order: start player, starting player, first player, goes first, go first, plays first, going first, who starts,
    first turn, go before everyone, act first, acts first, is first, be first, be the first, leads off, takes the first turn,
    kicks off the next round, starts the next round, begins the next round, starts the round, begins the round,
    begin the next turn, starts next round, start next round
  last turn-order: play last, act last, goes last, go last, last player
  savings: saved money, saved cash, money i saved, money saved, saved up, bank, banked, stash, reserves, nest egg, old money,
    money from last round, money from previous rounds, money from earlier rounds, starting cash on hand,
    leftover cash from last round, money i already had, piggy bank, last round s money, last round s cash, last round s income,
    money i have saved, cash on hand, my wallet, previous round s money, money from before, money i saved up, cash i saved,
    saved income
  psychiatry: psych, psychiatric
  cardiology: cardio, cardiac
  ophthalmology: eye, ophtho, opthalmology
  orthopedics: ortho
  neurology: neuro
  elder: elderly, old people, old person, old folks, old man, old lady, senior, senior citizen, pensioner, granny, grandma,
    grandpa, oldie, old patient, hospice patient, retiree, elderly people, elderly person, hospice resident, geriatric, old guy,
    old timer, old woman, old ones, oldster, gramps, golden ager, aged patient, the old
  hospice: nursing home, retirement home, care home
  capsule: drug, medicine, medication, meds, tablet, pharmaceutical
  contraceptive: contraceptive pill, birth control, birth control pill, contraception
  pharmacy: drugstore, chemist
  stretcher-team: gurney, bearer, stretcher crew, stretcher guys, paramedic, stretcher carrier
  janitor: caretaker, custodian, maintenance man, maintenance guy, handyman
  ceo: boss, chief executive, director, executive, chief, ceos, head honcho, big boss, manager, top dog, hospital director
  secretary: receptionist
  obese-patient: overweight, overweight patient, fat patient, heavy patient, obese people, obese person, bariatric patient,
    fat people, obesity patient, big patient, large patient, heavy people, huge patient, really heavy patient, big guy,
    heavyweight
  suv: big car, suvs
  bariatric-surgeon: obesity doctor, obesity surgeon, weight loss surgeon, bariatric doc
  bariatric-hub: bariatric service hub, obesity service hub, bariatric, bariatric department, special obesity hub
  pop-star: celebrity, celeb, singer, diva, vip patient, rock star, star, vip, famous patient, famous person, popstar
  limousine: limo
  plastic-surgeon: plastic surgery doctor, cosmetic doctor
  cosmetic-surgery: plastic surgery
  gynecologist: gyno, gyn, obgyn, ob gyn, gynae, gynecology, gynaecology
  pregnant-woman: pregnant, pregnant lady, pregnant patient, expectant mother, expecting mother, mom to be, pregnancy,
    woman in labor
  birth: deliver, delivery, deliver a baby, delivering a baby, deliver the baby, deliver her baby, childbirth, give birth,
    gives birth, giving birth, born
  mother: mom, mum
  baby: infant, child, kid, children, toddler, little one, tot, bub
  pediatrics: peds, pediatric, paediatrics, paediatric
  pediatrics-hub: pediatric service hub, baby hub
  pediatric-treatment-room: baby room, baby treatment room, kids room, nursery, peds room, pediatric ward, paediatric room,
    paediatric treatment room, children s room, baby s room, babies room, baby ward, pediatrics room
  workaholic-doctor: workaholic doc, purple doc
  off-duty-doctor: lustful doc, horny doctor
  off-duty: lustful staff, lustful, off duty staff, naughty staff, horny staff, lusty staff, predatory staff
  restroom: wc, loo, lavatory, washroom, bathroom, toilet, toilets, john, latrine
  encounter: sex, lovemaking, make love, making love, love making, sexual encounter, hookup, quickie, have sex
  satellite-dish: tv, television, antenna, sat dish, sat tv, satellite antenna, telly, cable tv, dish tv
  medical-scanner: mri, ct scanner, scan, mri machine, scanner machine, cat scan, ct
  coffeemaker: espresso machine, espresso, coffee pot, vending machine, coffee station, coffee urn, java
  bed: extra bed, third bed
  pillar: stilt, support column, support pillar, strut
  morgue: mortuary
  body: corpse, cadaver, dead body, bodies, stiff, dead people, dead guy, dead person, remains of
  utility-work: roadwork, road work, construction site, construction zone, work zone, underground work, utilities,
    construction work, digging, utility works, construction barrier, utility tile, utility space, utility zone, pipe work,
    excavation
  cafeteria: lunch, cafe, mess hall, lunch break, lunchroom, canteen, dining hall, lunch room
  dormitory: nap, sleep
  break: take a break, on break, on a break, time off, coffee break
  ambulance: ambulance lot, ambulance parking lot, ambulance parking, ambulance car
  virus: contagion, infection, outbreak, epidemic, infect, infected, viruses, bug
  urban-design: urban design card, design card, urban card, shape card, urban, blueprint,
    design goal, urban design goal, urban design shape
  events: event card, front page, newspaper
  arson: fire event, burn, burnt, burned, burns down, burn down, arsonist
  heart-attack: heart attack
  convention: medical convention, conference
  panic: patients panic, patient panic
  staffing: emergency staffing
  shortage: staffing shortage, staff shortage
  rumors: vicious rumors, rumor, rumour, vicious rumours, gossip
  costly-popularity: costly, costly popularity, expensive popularity event
  cheap-popularity: cheap popularity
  publicity: bad publicity, bad press
  round-vii: round 7, 7th round, seventh round, 7 round, seven round, round seven, extra round
  greater-demand: greater demand, higher demand
  new-appointments: b side, side b, appointments overlay, appointment overlay
  clinic-randomizer: randomiser, randomizer card, module card
  new-solitaire-goals: solo goal, solitaire goal, solo challenge, solo objective, endgame goal
  inside-the-clinic: inside clinic, adult expansion, sex expansion
  icu: icus
  rightmost patient: front patient, first patient in the queue, first patient in each queue, first patient in line, patient at the front
  conveyor upkeep: conveyor fee, conveyor network fee, conveyor charge, lift fee, elevator fee
  baby newborn: newborn, new born
  middle notepad: middle of the line, middle of the queue
  stretcher-team carry: stretcher bearers lift, stretcher lift, stretcher team lift, bearers lift
  off-duty-nurse: lustful nurse, sexy nurse, naughty nurse
  off-duty-secretary: lustful secretary, sexy secretary, naughty secretary
  white doctor: rookie doctor, junior doctor, novice doctor, beginner doctor
  red doctor: top level doctor, top tier doctor, expert doctor
  red patient: critically ill patient, sickest patient

# Words with two senses. A question is tried in each; a phrasing means the first.
either:
  pill: capsule, contraceptive
  point: score, queue-point, popularity
  level: level, floor
  parking: park, parking-tile
  add: bonus, build, draw
  pull: draw, move
  bring: carry, use, earn
  cover: afford, affect
  reach: affect, go
  fee: earn, upkeep, cost
  surgery: treat, operating-room, cosmetic-surgery
  card: card, events, urban-design
  turn: round, rotate, become
  share: fit, split
  pass: nothing, through
  cleaner: janitor, orderly
  cleanup: admin, clean
  lot: parking-tile, park

# The expansions of things that no declaration names.
belongs:
  amenities: break
  cosmetic surgery: limousine
  events: arson, heart-attack, convention, panic, staffing, shortage, rumors, costly-popularity, cheap-popularity
  floor 4: floor-4
  gynecologists: contraceptive, birth, mother, newborn
  inside the clinic: encounter, off-duty
  morgue: body
  obesity institute: suv
  obstetrics: birth, publicity

# Pieces so common that naming one says little.
common: patient, person, room, module, component, staff, clinic

# A general word in a phrasing also covers these. Modules and specials are added from the declarations.
kinds:
  staff: doctor, nurse, orderly
  person: staff, doctor, nurse, orderly, patient
  component: module, room, garden, parking-tile, entrance, helipad, conveyor, treatment-room, supply-room, hub
  off-duty: off-duty-doctor, off-duty-nurse, off-duty-secretary
  service: psychiatry, cardiology, ophthalmology, orthopedics, neurology
  use: take

ideas:
  cost: going rate, set me back, sets me back, set you back, run me, price, priced, charge, expensive, pricey, fee for building,
    price tag, rate, sell for
  pay: paid, payment, owe, spend, spent, fork out, shell out, cough up, stump up, pony up, splash out, hand over, fork over,
    lay out money, foot the bill, tip
  wage: salary, payroll, paycheck, salaries, draw a salary, draw a wage, pay packet, pay cheque
  upkeep: facility upkeep, maintenance, maintain, running cost, facility cost, ongoing cost, recurring cost, upkeep cost, maintenance cost,
    maintenance fee, up keep
  expenses: bills, outgoings, overhead, expense
  earn: get paid, income, revenue, profit, payout, pay out, pays out, brings in money, bring in money, reward, earnings, yield,
    generate, rent, receive, collect, proceeds, pocket, rake in, bring in for me, net, net me, make off, make money, makes money,
    make me money, pay me, pays me, payday, payoff, haul in, pull in, take home, bring me, gets me money, paycheck from
  money: cash, dollar, $, buck, coin, funds, capital, budget, bankroll, dough, euro, moolah
  popularity: pop, pp, reputation, fame, prestige, popular
  score: vp, victory point, scoring, scored, pts, victory points, end game points, endgame points
  worth: value, valued
  end: game is done, game finishes, game has ended, end of the game, end of game, game end, endgame, game ends, game over, final,
    at the end, finish, game is over, last round ends, it is all over, wraps up, wrap up, conclude, conclusion,
    when the dust settles, final tally, final count, come to an end
  end score: final score, final scoring
  lose: loose, lost, loss, penalty, penalise, penalize, minus, deduct, fine, take the hit, takes the hit, suffer, docked, hurt,
    punish, punished, ruin, cost me points, penalized, hit for, forfeit, negative effect, downside, drawback, sting, dock, ding,
    cost me popularity, knocked off my score
  buy: bought, purchase, acquire, convert, exchange, converted to, conversion
  hire: recruit, employ, hiring, take on, sign, sign up, bring on, get hold of, enlist, snap up, pick up a doctor for, onboard,
    poach
  build: built, construct, construction, erect, install, add on, slap down, throw up, knock up, assemble, set down a
  admit: admission, admitted, take in, intake
  treat: cure, heal, treatment, care for, operate, operate on, look after, take care of, examine, attend, handle, patient care,
    tend, serve a patient, fix, patch up, see a patient, see to, deal with, work on, perform surgery, perform surgery on,
    nurse back to health
  untreated: uncured, neglect, neglected, unattended, leave untreated, left untreated, treat no one, treat nobody, treated nobody,
    treated no one, treats nobody, left alone, not get around to treating, go untreated, goes untreated, remain untreated,
    stays untreated, hold off treating, delay treating, put off treating, wait to treat, postpone treating
  move diagonal: cut diagonally, cut corners, cut the corner
  move upstairs: go up a floor, go up one floor, go down a floor, go down one floor, go upstairs, move up a floor,
    move down a floor, moving down a floor, walk up a floor, climb a floor
  lose score: negative point, minus point
  move: walk, movement, travel, step, climb, relocate, transfer
  carry: transport, haul, pick up, lug, fetch, wheel, wheeled, tote, cart, ferry, schlep
  ride: hop on
  through: cross, across, pass through, walk through, cut through, walk over, pass by, traverse, thru, jump over, walk across,
    move through, go through, pass over, passable, step over, walk past, go past, get past, go across, shortcut through,
    cut across, wander through, run through, walk on through, hop over, leap over
  fit: hold, capacity, accommodate, contain, house, squeeze, room for, space for, seat, take up room, max out, cram,
    take up capacity, take up room capacity, take up space, take up a spot, take up a place, take up a seat, max capacity
  limit: max, maximum, cap, at most, limited, capped, upper limit, the most, restriction on how many, upper bound, max number of,
    maximum number of, limit of, quota
  NOT available: closed, unavailable
  NOT limit: unlimited, any number of, infinite, as many, no limit, as much as, as much
  adjacent: hooked up to, next to, beside, touch, neighbor, neighbour, neighboring, neighbouring, side by side, alongside, border,
    adjoin, adjacency, near, next door, connected to, attached to, nearby, along, abut, close to, share a wall, share a side,
    share an edge, butt up against, right by, flanked, back to back, bordering, contiguous, right next to, directly next to,
    up against, side to side, share a border, next door to, wall to wall, flush against, cheek by jowl, hug, nearest, closest
  diagonal: diagonally, corner, kitty corner
  above: on top, atop, over, stack on, stacked on, top of, overhead of, onto, upon, directly overhead, overhead a,
    straight up from, sit on, sits on, sit on top of, stand on, stands on
  below: lower floor, floor below it, under, beneath, underneath, downstairs
  floor: storey, story, stories
  upstairs: upper floor, higher floor, higher up, up a floor, upper level, between floors, change floors, stairs, staircase,
    vertically, vertical, up and down, up or down, another floor, different floor, other floor, higher level, going up, up high,
    on a high floor, upper story, upper storey, upwards
  floor 0: ground floor, ground level, bottom floor, street level, lowest floor, on the ground floor, on the ground
  roof: rooftop
  top: highest, tallest, topmost, height, tops out, top out, as high as it goes, ceiling, uppermost
  support: supported, float, floating, overhang, mid air, midair, thin air, hover, bear, hang over, stick out over, cantilever,
    holding it up, hold it up, hold up, prop, prop up, propped, rest on, resting on, foundation
  edge: rim, perimeter, outer edge, outside edge, boundary, side of the board, outer border, border of my board,
    border of the board, outer rim, outside of the board, outskirts, outer side
  middle: center, centre, interior
  line: line up, in line, straight line, aligned, align, same row, same column, lined up, same row or column, row or column,
    row or a column, straight shot, line of sight, in a line, orthogonal line
  park: parking space, parking spot, car space, place to park, spot to park, room to park, space to park
  time: duration, minute, clock, time track, time point, time unit
  slow: slower, slow down, delay, longer, sluggish, twice as long, twice the time, double the time, twice as slow, half speed
  automatically: by themselves, automatic, of their own accord
  fast: faster, speed, speed up, quicker, quick
  die: death, dead, dying, kill, pass away, deceased, perish, croak, passes away, fatal, burn to death, not make it,
    kick the bucket, kicks the bucket, bite the dust, flatline, snuff it, pass on to, expire on me, drop dead, pops his clogs
  NOT die: survive
  worsen: get worse, worse, deteriorate, sicker, degrade, decay, get sicker, go downhill, escalate, keep getting worse,
    decline in health, more sick, more ill, more serious, more severe, ill get worse, condition drops, get iller, grow worse,
    take a turn for the worse, become worse, become sicker
  improve: get better, better, recover, healthier
  level-up: go up two levels, go up 2 levels, level up, promote, promotion, upgrade, go up a level, gain a level, rise, train,
    levels up, rank up, gain levels, leveling up, levelling up, skill up, gets promoted, advance a level, better level,
    gain experience, get experience, gain xp, get more skilled, go up in level, go up in rank, increase in level, move up a level
  level-down: level down, drop a level, lose a level, demote, downgrade, tire, tired, go down a level, drop, lose levels,
    lose level, go lower, go any lower, deskill, fatigue, lose skill, lose experience, drop levels, leveling down, levelling down,
    drop another level, lose another level, wear out, worn out, get rusty, burn out, go down in level, get weaker, weaker, weaken,
    lose a rank, drop a rank, downgraded, exhausted, exhaustion, lose a color, lose a colour, rustier, rusty, lose their edge,
    lose his edge, get dumber, regress, get less skilled, lose a step, slip a level, slide down a level, fall a level,
    sink a level, go down a color, go down a colour, drop a color, drop a colour, drop down
  NOT level-down: keep their level, keep his level, keep her level, keep its level, stay the same level, stay at the same level
  color: colour, colored, coloured
  match: matching, same color, same colour, identical color, identical colour, equal color, equal colour, same level as,
    color match, colour match, matching colors, matching colours
  NOT secret: open information, public information
  NOT match: mismatch
  service: specialty, speciality, discipline
  work: function, functional, operational, active, activate, usable, working, count as working, usable as, in operation,
    up and running, do its job, does its job, be of use
  reduce: money off, discount, lower, cut, save, decrease, knock off, take off, cheaper, waive, cancel, offset, come off, shave,
    eliminate, offsets, lessen, trim, slash, wipe out, mitigate, minimise, minimize, bring down, cut down, cut back, knock,
    rebate, cheaper than
  bonus: boost, extra money, extra income, increase, raise, additional, in addition to, on top of my normal, on top of the normal,
    on top of the usual, bump up, top up, perk, premium, uplift
  stack: cumulative, add up, stackable, accumulate
  combine: go with, go together, work together, compatible, mix, combination, same game, together with, play together, played together, used together, combo
  together: team up, at once, at the same time, simultaneous, simultaneously, in one go, same time, both, all at once, at a time,
    at the same moment, in a single go, jointly, concurrently, at one time
  start: starting, begin, beginning, initial, setup, set up, outset, initially, opening,
    from the get go, kick off, to begin with
  win: winner, won, victory, victor, decide the winner, takes the win, takes the game, come out on top, beat
  tie: same final score, equal score, equal points, same points, tiebreak, tiebreaker, tie break, tie breaker, tied, same score,
    level on points, draw in points, level score, dead heat
  action: turn action, that action
  phase: stage, sequence, structure, order of phases, steps of a round
  admin: end of every round, end of a round, round ends, administration, admin phase, cleanup phase, end of the round,
    end of round, end of each round, between rounds, at the end of the round, at the end of each round, at the end of every round,
    at the end of a round, after the round, after each round
  business: business phase
  leave: go home, goes home, exit, depart, left the clinic, go away, goes away, discharge, go out, disappear, quit, sent home,
    walk out, walk out of, out of the clinic, get out, step out, storm off, depart from, head home, gone, vanish, fall off,
    drop off the, walk away, check out, released, release
  stay: remain, stick around, stay around, keep, kept, hang around, carry over, carries over, roll over, retain, linger, stay put,
    hold on to, hang on to, carried over, persist, permanent, permanently, last forever, bank queue, hold over, stockpile, hoard,
    preserve, store up, carry over between rounds, kept between rounds, stuck forever, stuck there, for good
  fire: sack, dismiss, lay off, let go, get rid of, firing, fired, let him go, let her go,
    let them go, let staff go, let someone go, terminate, make redundant
  remove: demolish, destroy, tear down, take away, discard, sell back, bulldoze, knock down, scrap, undo, rip out, pull down,
    raze, kick out, throw out, throw away, evict, eject, get back the space, dismantle, take down, take back, wreck, trash,
    thrown away, thrown out, binned, toss, tossed, free up, frees up, freed, demolition, removal, destruction, chuck, chucked,
    ditch, dump, junk, get binned, tow, tow away, torn down, knock over, tear out, take out, pull out
  return: go back, goes back, come back, comes back, put back, send back, sent back, back
  draw: drawn, refill, replenish, restock, deal, dealt
  sort: sorted, arranged, ordered by
  shift: rearrange, swap, slide, reorder, shuffle around, switch, manipulate, shuffle, juggle, reshuffle, move around, push,
    nudge, bump, drag, scoot
  rightmost: far right, on the far right, right most, right hand end, furthest right, furthest to the right, right end,
    from the right, on the right, right side, right hand side
  gap: empty space in the queue, hole, empty space after
  goal: objective, aim, object, target, mission
  size: dimensions, how wide
  rotate: turn the card, turn my card, mirror, flip, rotation, orientation, spin, sideways,
    turn it around, upside down, reflect
  shape: pattern, layout, footprint, outline
  negative: below 0, below zero, under zero, under 0, less than zero, less than 0, into the negative, go minus, into minus,
    into the minus, sub zero
  afford: debt, broke, bankrupt, short of money, short on money, short on cash, unpaid, loan, borrow, enough money, in the red,
    make payroll, cover my costs, insolvent, too poor, skint, penniless, out of cash, out of money, strapped, cash strapped,
    can not make ends meet, short of cash, out of pocket
  affect: hit, strike, apply, catch, spread, impact, influence, effect on
  NOT affect: immune, safe from, protected, protect, exempt, unaffected, spared, shield
  full: occupied, filled, crowded, at capacity, packed, jammed, stuffed, chock full, all taken, taken up
  empty: vacant, unbuilt, open ground, open space, free space, bare, blank, free spot, grass, unoccupied, nobody in it,
    no one in it, nobody inside, no one inside, unstaffed, unmanned
  outside: outdoor
  inside: indoors, already in, within
  join: connect, merge, link, bridge
  separate: detached, disconnected, standalone, apart, unconnected, away from, far from, elsewhere, somewhere else
  player: person game, opponent, rival, people playing
  1 player: solo, solitaire, single player, playing alone, one player, by myself
  clean: cleaning, dirty, clean up, mop, scrub, wash, wipe down, tidy
  expire: spoil, go bad, go off, expiry
  round-down: round down, rounded down, rounding, rounded
  round-up: round up, rounded up
  half: halve, halved, 50 percent
  secret: secretly, hidden, in secret, face down, reveal, private, concealed, keep hidden
  nothing: do nothing, idle, not do anything, do not do anything, sit out, pass my turn, waste an action
  unused: leftover, left over, unspent, unsold, unbought, remaining, spare, surplus
  available: come in the box, comes in the box, come with the game, on offer, for sale, open, come into play, unlock, unlocked,
    in the game, in the box, included, exist, are there, stock, lay out, laid out, set out, put out, on display, in use, exist in,
    comes with the game, for hire, up for hire, up for grabs, up for sale, to choose from, show up for sale, can be bought,
    can be hired
  alone: by himself, by herself, by itself, on his own, on her own, on their own, on its own, unaided, unassisted, sole,
    to himself, to herself, to themselves, to itself, solo treat
  before: prior, earlier, in advance, ahead of
  after: afterwards, later, following
  same: exact, particular, specific, very same, identical, duplicate, the very, that very, original, that same
  different: differ, distinct, other, another, wrong, difference, else s, other than
  first: 1st, earliest, soonest, before anyone, comes first, happens first
  last: the last
  most: dearest, most expensive, best, priciest, leftmost, leader, leading, points leader, score leader, in the lead, ahead,
    furthest ahead, biggest, largest, richest, greatest, most popular of all, outrank, outranks, overqualified
  least: cheapest, fewest, lowest, worst, minimum, behind, trailing, last place
  2 often: twice
  3 often: thrice, all three actions, all 3 actions, all three of my actions, all 3 of my actions, every action on
  1 often: once
  OVER 1 often: more than once, repeatedly, repeat
  "2": two, pair of, couple of, multiple, several, second, 2nd, double
  "3": three, third, 3rd, triple
  "4": four, fourth, 4th
  "5": five, fifth, 5th
  "6": six, sixth, 6th
  "7": seven
  "8": eight
  "9": nine
  "10": ten
  "12": twelve
  "1": one, single
  round 1: round i, first round
  round 2: round ii, second round
  round 3: round iii, third round
  round 4: round iv, fourth round, 4th round
  round 6: round vi, sixth round, 6th round
  car park: car park
  NO below: nothing underneath, nothing below, nothing under, nothing beneath
  floor 1: one floor up, 1 floor up, first floor, 1st floor, first floor above ground, first floor above the ground,
    one storey up, one level up from the ground
  floor 2: two floors up, 2 floors up, second floor, 2nd floor, two storeys up, two stories up, 2 storeys up, two levels up,
    2 levels up
  floor 3: third floor, 3rd floor, three floors up, 3 floors up, three storeys up, three levels up
  floor 4: fourth floor, 4th floor, floor four
  white: white
  yellow: yellow
  orange: orange
  red: red
  again: once more, another time, a second time, anew, yet again, one more time
  less: fewer, less than, lower than, smaller
  cost extra: pricier, dearer, costlier, more expensive, cost more, more costly, surcharge
  calculate: work out, worked out, figure out, compute, computed, formula, calculated, tally, tallied, reckon up, total up,
    count up, determined, determine
  resolve: resolved, carried out, carry out, executed, execute
  equal: level on, even on, equally
  move car: repark, re park
  collapse: fall down, come down, cave in, crumble
  split: divide among, divided among, split up, common to, shared out
  trade: swap with another player, barter, lend, give money to, lend money, swap money
  floor 5: fifth floor, 5th floor, floor five
  round 5: round v, fifth round
  2 build action: two build actions, 2 build actions
  ONLY 1: just one, just 1, just a single
  ONLY 2: just two, just 2
  replace: instead, instead of, in place of, rather than, substitute, take the place of, stand in for, in lieu of
  above red: past red, beyond red
  consume: used up, single use, one use, one shot
  treat 2: see two, see 2
  treat patient: see patients
  block: get in the way of, in the way of, get in the way, obstruct, hinder, impede, obstacle
  type: kinds of, category
  reset: go back to zero, go back to 0, start from zero, start over, start again
  stay queue-point: bank queue points, bank qp, save queue points, save qp, save up queue points
  next round: next time, next turn, following round, a later round, later rounds, a future round, future rounds
  last round: final round, very last round, final turn
  previous round: prior round, round before, an earlier round, earlier rounds, previous turn
  time 0: instantaneous
  fail: failure, unsuccessful, go wrong, goes wrong, botch, mess up
  NO hire: unhired, nobody hired, nobody hires, no one hires, no one hired
  end game: finish the game, game stop
  immediately go: go straight, goes straight, head straight
  hire cost: hiring fee, hire fee, signing fee, recruitment fee
  least player: last place player, player in last place, losing player
  above floor: higher than floor
  build upstairs: build higher, build up higher
  top floor: top floors
  NO work: not functional, not yet functional, non functional, nonfunctional, non working, not working yet, unfinished, incomplete, not yet working
  leave car: drive away, drive off, drive home
  choose build: go for build
  fixed: set in stone
  close: closed up, close up, closed for, fill in
  NO cost: no charge
  depend: based on, depending on, vary by, varies by, vary with, determined by, depend on, depends upon
  gain reduce: save me, saves me, save you
  bonus earn: add to the bill, add to the fee, add to their bill, add to the payment
  detour: walk around, go around, move around the, way around, walk round, go round, route around
  1 level: one step sicker, one step worse, one step higher, one step lower, one step better, one shade, one grade
  adjacent above: neighbours vertically, neighbors vertically, adjacent vertically, vertically adjacent, touch vertically
  NO admit: unadmitted
  take space: fill a spot, fill a space, fill a place
  doctor level-down: doctor goes down, doctors go down

# Words that help to choose between entries, and that a question may well have or lack.
light:
  in: into, in to
  "on": "on"
  go: goes, went, send, sent, enter, come, came, arrive, visit, come in, get in, end up, land, show up, turn up, appear, head to,
    head, brought, be brought, pop up, reach the, come for
  put: place, placed, position, locate, located, location, plant, stick, plonk, lay, situate, put down, lay down, set down,
    drop in, slot in, put up, put in, set up a
  wait: stew, languish, hang out, chill, loiter, stand, sit, stop in, end his move, end her move, end their move, end its move,
    end a move, end the move, station, rest, sits, spend the round, spent the round, spends the round, idle in, be parked in,
    finish his move, finish her move, finish their move, finish a move, finish moving, end my move, end move, hang around in,
    hang about, stay in a, camp, reside, live, dwell, remain in a, be left in, left in a
  use: used, using, utilize, use up, uses up, dip into, tap
  each: per, every, apiece, all, everything, every single, each and every
  round: game round, that round, rd, rds, rnd
  often: times
  game: game go for, game last, game lasts, game go on, game run
  clinic: hospital, my board, player board
  board: grid, map, plot
  space: spot, square, cell, slot, that space
  row: lane
  level: rank, tier
  count: count as, count toward, count towards, counts against, considered, qualify, treated as
  happen: break out, kick in, take effect, come into effect, set off, occur, consequence, trigger, cause, goes on
  become: turn it into, turn into, turns into, change, changes to
  choose: pick, select, decide, choice, chosen, opt, say which, get to pick, get to choose
  normal: ordinary, regular, usual, standard, plain, basic, normally, usually
  extra: more, further, bigger, larger
  new: newly, fresh, freshly, just hired
  next: upcoming
  help: assist, support staff, assistant, aid
  immediately: right away, straight away, directly, instantly, at once after, on the spot, straight
  from: from
  between: between
  enough: sufficient, suffice
  play: played, playing
  card: playing card
  gain: get for, get from, make from, make for
  sell: sold, sale
  than: than
  immediately after: straight after, right after
  serve: feed, service a, supply a, cater to
  take: took, taken, grab, claim, snag, obtain, scoop up
  during: throughout, in the course of
  any: whichever, whatever
  anywhere: wherever, any place

# If one of these is in the question and not in the phrasing, or the other way round, a yes could be a no.
deciding: before, after, diagonal, alone, negative, through, half, rotate, middle, less, than, NO

# So it could if the question has one of a pair, and the phrasing the other.
opposites:
  - before, after
  - stay, leave
  - stay, return
  - stay, expire
  - stay, lose
  - stay, remove
  - most, least
  - round-up, round-down
  - same, different
  - first, last
  - level-up, level-down
  - worsen, improve
  - inside, outside
  - slow, fast
  - gain, lose
  - earn, lose
  - extra, reduce
  - bonus, reduce
  - full, empty
  - start, end
  - round, action
  - above, below
  - extra, less
  - unused, buy
  - outside, in
  - leave, in
  - leave, go
  - from, in
  - next, previous

# These change other rules' numbers and verdicts, so an answer that leaves one out gives neither.
modifiers: garden, satellite-dish, fire-extinguisher, bed, coffeemaker, stretcher-team, finance, ceo, triage, morgue, virus,
  medical-scanner, shortage, costly-popularity, cheap-popularity, elder, obese-patient, workaholic-doctor, surgeon, icu,
  outpatient-services, emergency-room, resuscitation, laboratory, radiology, cafeteria, dormitory, baby, pop-star

# Terms that may stand for each other, at a discount.
near:
  - cost, pay, money
  - end, admin
  - cost, buy
  - cost, upkeep
  - cost, lose
  - cost, wage
  - pay, wage
  - pay, earn, money, worth
  - earn, bonus, gain
  - earn, wage
  - bonus, extra
  - upkeep, expenses
  - wage, expenses
  - score, popularity
  - score, worth
  - buy, hire
  - buy, build
  - buy, pay, use
  - build, put
  - move, go, put, wait
  - move, shift
  - move, carry, use
  - help, affect
  - ride, use, go
  - fit, wait, put
  - fit, limit
  - stay, wait
  - leave, remove, return
  - remove, fire
  - remove, expire
  - time, slow, fast
  - above, on
  - above, upstairs, roof
  - below, upstairs
  - floor, level
  - support, below
  - improve, level-up
  - worsen, level-down
  - lose, level-down
  - lose, reduce
  - room, treatment-room, module
  - module, component
  - park, parking-tile, car
  - park, street
  - combine, together, stack, play
  - match, same, color
  - die, body
  - birth, pregnant-woman
  - elder, hospice
  - baby, pediatrics
  - capsule, pharmacy
  - break, cafeteria, amenities
  - obese-patient, obesity-institute, suv
  - pop-star, cosmetic-surgery
  - pregnant-woman, obstetrics
  - urban-design, shape, card
  - start, first
  - goal, new-solitaire-goals
  - score, bonus
  - end, last
  - available, draw
  - admit, go
  - affect, worsen
  - work, use
  - unused, untreated
  - unused, stay
  - unused, savings
  - through, go
  - building, clinic
  - separate, different
  - inside, in, clinic
  - service, hub
  - service, row
  - person, patient
  - person, staff
  - again, often
  - less, reduce
  - earn, worth, gain
  - equal, tie, same
  - order, turn-order, phase
  - row, notepad
  - line, row
  - rightmost, first
  - pediatrics, pediatric-treatment-room
  - body, morgue
  - empty, unused
  - fire, leave
  - expire, leave
  - choose, use
  - person, player
  - top, limit
  - top, most
  - empty, space
  - take, use
  - take, admit
  - take, hire
  - take, buy
  - take, carry
  - take, choose
  - take, fit
  - take, cost
  - fit, carry
  - any, different
  - any, each
  - limit, most
  - put, go, wait
  - go, draw
  - serve, work
  - serve, treat
  - serve, count
  - serve, affect
  - become, shift
  - become, move
  - remove, consume
  - pay, take
  - block, slow
  - depend, matter

# Modules that exist, and whose rules we have not seen.
lacking:
  zombies: zombie, undead
  blood transfusion: transfusion, blood, blood bag, blood bank, blood donation
  the gift shop: gift shop, giftshop, gift, souvenir, gift store, presents, the shop, shop module
  the temp agency: temp agency, temp, temporary nurse, temporary doctor, temporary employee, temporary help, agency nurse, agency staff,
    temporary worker, temporary staff, temp worker, staffing agency, temporary agency
  ghosts: ghost, haunt, haunted, poltergeist
  helicopters: helicopter, chopper, medevac, copter
  wheelchairs: wheelchair, wheel chair
  the basement: basement, cellar, underground floor, build underground, floor minus, underground level, underground room,
     below ground, below the ground floor
  Covid-19: covid, corona, coronavirus, pandemic, vaccine, quarantine
  smokers: smoker, smoking, cigarette, smoke
  fire trucks: fire truck, firetruck, fire engine, firefighter, fireman, firemen, fire brigade, fire department
  public toilets: public toilet, public restroom, public bathroom
  poops: poop, poo, dog poop
  air conditioners: air conditioner, air conditioning, aircon, air con, ac unit, ac, airco
  physiotherapists: physiotherapist, physio, physiotherapy, physical therapist
  assistant nurses: assistant nurse, nursing assistant
  lively elders: lively elder
  visitors: visitor
  the genetic counselor: genetic counselor, genetic counsellor, geneticist, genetic
  burn victims: burn victim, burn unit, burn patient
  the Clinic addict: addict, addict pill
  the blue and pink pills: blue pill, pink pill
  sexual obsession patients: sexual obsession
  unclassified patients: unclassified
  Biohazard: biohazard, bio hazard
  the Campaign Book: campaign
  the 3rd Extension: 3rd extension, third extension, extension 3, 3rd expansion, third expansion
  the 4th, 5th and 6th Extensions: 4th extension, fourth extension, 5th extension, fifth extension, 6th extension, sixth extension
