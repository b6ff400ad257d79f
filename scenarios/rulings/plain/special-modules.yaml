# The special modules of the base game, The Extension and the 2nd Extension.
operating-room:
  text: An operating room works with a hub beside it, for that service, and needs no supply room. It holds one doctor, one patient and any nurses, and has {operating-room.nurses} nurse built in.
  rules: operating-room, operating-room.nurses
  example: {step: business, clinic: {A2: operating room}, people: {A2: [white doctor, yellow patient]}, expect: {income: 12}}
  about: What does the operating room do? How does the operating room work? How does the operating room differ from a treatment room?
  operating-room.nurses: How many nurses (are built into|does|come with) the operating room (count as|)?
  yes: Does the operating room (have a built in nurse|count as a nurse|come with a nurse|replace a nurse)? Does the operating room (only|) (take|treat) patients of the (adjacent|) hub's service? Can (any|a normal) doctor (use|work in) the operating room? Does the operating room (save|reduce the need for) a nurse? Can the operating room treat a patient of any color?
  no: Does the operating room (pay more|need a surgeon|count as a treatment room)? Do I pay the built in nurse? Can the operating room treat (any|a different) service?
outpatients:
  text: Outpatient services work in any building with a hub. One doctor treats one patient of any service and colour there, with no nurses, for half the income, rounded down. The patient comes from pre-admissions in no time.
  rules: outpatient-services, outpatient-services.divisor, outpatient-services.move
  example: {step: business, specials: [outpatient services], clinic: {C1: outpatient services}, people: {C1: [white doctor, red cardiology patient]}, expect: {income: 16}}
  about: What does outpatient do? How does outpatient work? How much does outpatient pay?
  yes: Can outpatient treat (a patient of|) (any|a different) (service|color)? Does outpatient pay (half|less)? Does outpatient need a doctor? Is the (garden|extinguisher) bonus halved in outpatient? Does outpatient pay only half? Is the outpatient (income|fee) rounded down?
  no: Does outpatient need (nurses|a matching doctor)? Does outpatient pay (the full fee|full price)? Does moving to outpatient take time? Must the doctor match the patient in outpatient? Do I need nurses in outpatient if the colors do not match? Do colors matter in outpatient? Does a patient (spend|need) time to get to outpatient? Is the outpatient (income|fee) rounded up? Do I need matching colors in outpatient?
  "0": How much time to move (a patient|) to outpatient? How many nurses do I need in outpatient?
laboratory:
  text: The laboratory holds one doctor. In Admin that doctor rises {laboratory.levels} levels in place of dropping one, so white becomes orange, and yellow or orange becomes red. It earns you {laboratory.popularity} popularity.
  rules: laboratory.levels, laboratory.popularity, laboratory
  example: {step: admin, clinic: {C1: laboratory}, people: {C1: [white doctor]}, expect: {popularity: 1, 'count("orange doctor")': 1}}
  takes: admin, each, round, doctor, in
  about: What does the laboratory do? How does the laboratory work? What happens to a doctor in the laboratory? What does a (white|yellow|orange) doctor become in the laboratory? What color does a (white|yellow|orange) doctor become in the laboratory (in Admin|)?
  laboratory.levels: How many levels does a doctor (gain|rise) in the laboratory? How many levels does the laboratory give? How much does the laboratory improve a doctor?
  laboratory.popularity: How much popularity does the laboratory give?
  yes: Does a doctor in the laboratory level up? Does the laboratory (give|earn) popularity? Does the laboratory work every round? Can a doctor stay in the laboratory? Can a (white|yellow|orange|red) doctor use the laboratory?
  no: Does a doctor in the laboratory drop a level? Does the laboratory need a patient? Does the laboratory need (a nurse|an orderly)? Can a doctor in the laboratory treat a patient?
red-doctor-in-the-laboratory:
  text: A doctor who is already red stays red in the laboratory, and still earns its {laboratory.popularity} popularity, as we assume.
  rules: laboratory.red-doctor, laboratory.popularity, laboratory
  example: {step: admin, clinic: {C1: laboratory}, people: {C1: [red doctor]}, expect: {popularity: 1}}
  open yes: Does the laboratory give popularity for a red doctor? Does a red doctor earn (popularity|the point) in the laboratory?
  yes: Does a red doctor stay red in the laboratory?
triage:
  text: Triage holds nobody. Each one takes {triage.time} off the time that you spent in the round, down to 0.
  rules: triage.time
  example: {specials: [triage], clinic: {C1: triage}, people: {outside: [orderly]}, expect: {time: 1}}
  takes: each, round
  about: What does triage do? How does triage work?
  N * triage.time: How much (time|) does triage (save|reduce)?
  yes: Does triage (save|reduce) time? Do (2|) triage stack?
  no: Does triage need (staff|a doctor|a nurse|someone)? Can triage make time negative? Can (anyone|staff|people|a patient) (stand|go|wait) in triage? Is triage staffed?
icu:
  text: The ICU is a special module for one doctor, one patient and any nurses, beside a hub of the patient's service. A treatment there pays the fee and improves the patient {icu.levels} levels, so white and yellow go home cured, orange becomes white and red becomes yellow, and they stay. Nobody worsens there.
  rules: icu.levels, icu.care, icu.stable
  example: icu-fee-twice
  takes: treat, after, patient, in
  about: What does the ICU do? How does the ICU work? What (happens to|does) a (red|orange|yellow|white|) patient (become|) in the ICU? How does the ICU differ from a treatment room?
  icu.levels: How many levels does (a patient improve in|) the ICU (improve|)?
  yes: (Does|Is) a (white|yellow) patient (go home|cured) after one ICU treatment? Does (a red|an orange) patient stay in the ICU? Do I need nurses in the ICU if the colors differ? Do I get paid in the ICU (if the patient stays|for each treatment|)? Must the ICU patient be of the hub's service? Is the ICU a special module? Is a (white|yellow) patient cured in the ICU? Does the ICU need a doctor? Does the ICU pay the (full|normal) fee? Does a red patient become yellow in the ICU? Does an orange patient become white in the ICU? Does (a red|an orange) patient need 2 (rounds|treatments) in the ICU? Does a (white|yellow) patient leave after being treated in the ICU?
  no: (Does|Is) (a red|an orange) patient (go home|fully cured) after one ICU treatment? Can the ICU treat any service? Can (a red|an orange) patient be cured in the ICU (in one go|at once|in one round)? Does (a red|an orange) patient leave after being treated in the ICU?
icu-stable:
  text: Treated or not, an ICU patient does not worsen in Admin, and so cannot die there.
  rules: icu.stable
  example: {step: admin, specials: [icu], clinic: {A2: icu}, people: {A2: [red patient]}, expect: {deaths: 0}}
  takes: untreated, admin, colours
  no: (Does|Can) a patient (worsen|die) in the ICU?
  yes: Does the ICU stop patients from worsening?
declining-icu-care:
  text: If the right staff are in the ICU, you must treat its patient.
  yes: Must I treat (a patient|) in the ICU (if I have the staff|)?
icu-fee-twice:
  open yes: Do I get paid (twice|again) for (the same|an) ICU patient? Can the ICU treat (a|the same) patient (twice|again next round|in 2 rounds)?
new-specials:
  text: New Special Modules adds Resuscitation, the Emergency Room, Radiology and Finance. You play with 4 random types of special module or with all 8; a solo game still has only {specials.solo-display} tiles.
  rules: finance.names, specials.solo-display
  about: What are the New Special Modules? How many types of special module do we use with the New Special Modules?
  yes: Can I (use|play with) all 8 special modules? Is the Economic Hub the same as Finance?
  example: economic-hub
resuscitation:
  text: In Resuscitation, beside a hub of the patient's service, two doctors treat one patient, with nurses only for the doctor closer in colour. It pays {resuscitation.percent - 100}% more than the whole fee, bonuses included, rounded down.
  rules: resuscitation, resuscitation.percent
  example: resuscitation-with-bonuses
  about: What does Resuscitation do? How does Resuscitation work? How much (more|extra|bonus) does Resuscitation pay?
  "2": How many doctors (do I need in|does) Resuscitation (need|)?
  resuscitation.percent - 100: (How many|What) percent (more|bonus|) does Resuscitation pay?
  no: Must both doctors match (the patient|) in Resuscitation? Can (1 doctor|a doctor alone) (treat|work) in Resuscitation? Does the (second|other) doctor's color matter in Resuscitation? Is Resuscitation rounded up? Can Resuscitation work with only 1 doctor?
  yes: Does Resuscitation pay more? Is Resuscitation rounded down? Does the Resuscitation bonus (include|apply to) gardens? Must 1 doctor match the patient in Resuscitation? Does Resuscitation pay 50 percent more?
emergency-room:
  text: In the Emergency Room a nurse, with no doctor, improves one patient of any service by a level, for the difference between the two fees. The patient then moves at once, in no time, to a treatment room of any service.
  rules: emergency-room, capacity.emergency-room.nurse
  example: treated-after-the-emergency-room
  about: What does the ER do? How does the ER work? Where does a patient go after the ER? What happens to a (red|orange|yellow|white|) patient (in|after) the ER? Who (works|treats) in the ER? What does a (red|orange|yellow) patient become in the ER?
  no: Do I need a doctor in the ER? Does the ER cure a patient? Does a patient (stay in|go home after) the ER? Does moving from the ER take time? Can the ER send a patient to (the operating room|the ICU)? Must the patient go to the same service after the ER? Does the ER pay the full fee?
  yes: Do I need a nurse in the ER? Can the ER (take|treat|send) a patient (of|to) any service? Can a nurse alone treat in the ER? Must the patient move to a treatment room after the ER? Can an ER patient go to a treatment room of (a different|any) service? Does the ER earn money? Can a nurse run the ER alone? Does the ER (pay|earn) the difference between the fees? Does the ER improve a patient? Must an ER patient move to a treatment room?
  "1": How many (nurses do I need in|levels does a patient improve in) the ER?
emergency-room-overflow:
  text: If every treatment room is full after the Emergency Room, you lose {emergency-room.overflow} popularity and the patient goes back to the bag.
  rules: emergency-room.overflow, emergency-room
  example: turned-away-with-a-car
  takes: patient, after
  about: What happens (to the ER patient|after the ER) if (all treatment rooms are full|there is no treatment room)?
  emergency-room.overflow: How much (popularity|) do I lose if (the ER patient has no treatment room|all treatment rooms are full after the ER)?
  yes: Do I lose popularity if the ER patient has (nowhere to go|no treatment room)?
radiology:
  text: Radiology works beside a hub, and holds one doctor and one patient of that service. If both are there in Admin, the doctor rises {radiology.levels} levels, so white becomes orange and the others red, and you gain {radiology.popularity} popularity. The patient is not treated, and worsens as usual.
  rules: radiology.levels, radiology.popularity
  example: radiology-and-tiring
  takes: admin, in, each
  about: What does Radiology do? How does Radiology work? What (happens to|does) a (white|yellow|orange|) doctor (become|) in Radiology? What happens to the patient in Radiology?
  radiology.levels: How many levels does a doctor (gain|rise) in Radiology? How many levels does Radiology give?
  radiology.popularity: How much popularity does Radiology give?
  yes: Does (Radiology|the doctor in Radiology) need a patient (to level up|)? Does a patient (in Radiology|) worsen in Radiology? Does a doctor level up in Radiology? Can a patient die in Radiology? Does Radiology need a doctor? Do I get (a point|popularity) when a doctor uses Radiology?
  no: Does Radiology (treat|help|improve) the patient? Does Radiology earn money? Does a doctor alone in Radiology level up? Must the doctor match the patient in Radiology?
finance:
  text: With {finance.doctors} doctors of any colour in Finance, also called the Economic Hub, each popularity costs you ${finance.price} in place of ${price.popularity}. It needs no hub.
  rules: finance.price, finance.doctors
  example: {step: business, specials: [finance], clinic: {C1: finance}, people: {C1: [3 white doctors], B1: [red doctor, red patient]}, play: [buy 10 popularity], expect: {popularity: 10, money: 16}}
  takes: each, money, buy
  about: What does Finance do? How does Finance work?
  finance.price: How much does (popularity|a point) cost with (3 doctors in|) Finance?
  finance.doctors: How many doctors (do I need in|must be in) Finance (for the discount|to work|for cheaper popularity|)?
  no: Does Finance (work|give a discount|reduce the price of popularity) with (only|) 2 doctors? Does the color of the doctors matter in Finance? Must the doctors in Finance be the same color? Does Finance let me buy popularity with savings? Can (a nurse|nurses) staff Finance?
  yes: Does Finance make popularity cheaper? Must there be 3 doctors in Finance?
  N // finance.price: How much popularity can I buy with (10|12) $ (and|with) Finance?
  price.popularity - finance.price: How much cheaper is popularity with Finance?
