# In hundredths. Written by `python benchmarks/asking.py --fit`.
AMOUNT from AMOUNT about: -113
AMOUNT from AMOUNT number: 70
AMOUNT from OPEN about: 29
AMOUNT from OPEN number: 29
AMOUNT from WHETHER yes: -102
AMOUNT unsettled: -97
CAN from CAN computed: 64
CAN from CAN written: 101
CAN from DOES computed: -34
CAN from DOES written: -105
CAN from MUST computed: 53
CAN from MUST written: -143
DOES from CAN computed: -142
DOES from CAN written: 86
DOES from DOES computed: -71
DOES from DOES written: 122
DOES from MUST computed: 35
DOES from MUST written: -83
FRAGMENT from AMOUNT about: 32
FRAGMENT from AMOUNT number: 152
FRAGMENT from FRAGMENT yes: 24
FRAGMENT from OPEN about: -48
FRAGMENT from WHETHER yes: -252
FRAGMENT from computed: -20
FRAGMENT from written: -114
MUST from CAN computed: 12
MUST from CAN written: 47
MUST from DOES computed: 86
MUST from DOES written: 35
MUST from MUST computed: 89
MUST from MUST written: 12
OPEN from AMOUNT about: 61
OPEN from AMOUNT number: 99
OPEN from OPEN about: 167
OPEN from OPEN number: 34
OPEN from WHETHER yes: -163
OPEN from written: 158
OPEN unsettled: -163
WHETHER from AMOUNT about: -86
WHETHER from AMOUNT number: 27
WHETHER from OPEN about: 30
WHETHER from OPEN number: 13
WHETHER from WHETHER yes: 51
WHETHER from computed: 40
WHETHER from written: 67
WHETHER unsettled: -200
a match: 81
above=on: -16
above=roof: 44
above=upstairs: -88
admin=end: -56
admit=go: -52
another deed: 108
another mood: -72
another need: -19
aside common: -44
aside computed: 20
aside deciding: -12
aside idea: -90
aside light: -46
aside number: 119
aside one: -16
aside other: 32
aside piece: 86
aside unknown: 13
aside unspoken common: -105
aside unspoken deciding: -81
aside unspoken idea: -119
aside unspoken light: -47
aside unspoken number: -118
aside unspoken one: 46
aside unspoken piece: -164
aside unspoken unknown: 13
asks for a price: 50
bariatric-hub=hub: -30
below=support: 21
below=upstairs: -37
birth=pregnant-woman: -25
body=die: 38
bonus=earn: -20
bonus=extra: 20
bonus=score: -16
both differ: -63
break=cafeteria: 30
building=clinic: 15
buy=build: -84
buy=cost: -18
buy=hire: -51
buy=pay: 20
buy=use: 12
cafeteria=break: 38
car=park: 76
car=parking-tile: -10
cardiology=service: 35
carry=fit: 15
carry=move: 93
carry=use: 10
choose=take: -19
clinic=building: -15
color=match: 34
color=same: -15
component=module: -70
cost=buy: 54
cost=lose: 17
cost=pay: -178
cost=upkeep: -307
cost=wage: -166
crossings: 23
die=body: 15
different=any: 36
doctor=person: -58
draw=go: -21
earn=gain: 46
earn=money: 95
earn=wage: 23
earn=worth: -141
elder=hospice: -13
emergency-room=room: -36
end=admin: 24
entrance=component: 11
exact: 118
extra common: -42
extra computed: -12
extra deciding: 50
extra idea: -29
extra one: 58
extra other: 85
extra piece: -36
extra unknown: -19
extra unspoken common: 20
extra unspoken deciding: -37
extra unspoken idea: -48
extra unspoken light: -54
extra unspoken number: -45
extra unspoken one: -36
extra unspoken other: -180
extra unspoken piece: -75
extra unspoken unknown: -19
extra written: -11
extra=1: 24
extra=2: 124
extra=3: -85
extra=4: -53
extra=5: 52
extra=6: 11
extra=8: -61
extra=NO: -42
extra=ONLY: -15
extra=above: -40
extra=action: 60
extra=admin: 49
extra=admit: 62
extra=affect: 73
extra=afford: -15
extra=after: 46
extra=anywhere: -68
extra=bag: 35
extra=become: -76
extra=below: -13
extra=birth: -17
extra=board: 12
extra=bonus: 21
extra=build: 223
extra=building: -57
extra=buy: 52
extra=calculate: 38
extra=carry: -70
extra=ceo: 23
extra=choose: -17
extra=clean: -14
extra=clinic: 35
extra=color: -126
extra=combine: -26
extra=component: 46
extra=conveyor: -124
extra=cost: 49
extra=diagonal: 34
extra=die: 52
extra=doctor: 96
extra=dormitory: 18
extra=draw: 13
extra=each: -63
extra=edge: -10
extra=enough: -30
extra=entrance: 54
extra=extra: -21
extra=first: 13
extra=floor: 12
extra=from: 85
extra=full: 14
extra=gain: -14
extra=game: 32
extra=go: 30
extra=happen: 66
extra=helipad: 13
extra=help: -24
extra=hire: -27
extra=hub: 42
extra=improve: -18
extra=inside: 39
extra=inside-the-clinic: 11
extra=last: 46
extra=least: 26
extra=leave: -65
extra=level: -42
extra=level-down: -16
extra=limit: 35
extra=line: -12
extra=lose: -82
extra=match: -42
extra=module: -60
extra=money: 26
extra=most: -28
extra=move: 93
extra=new: 29
extra=newborn: 32
extra=next: 62
extra=normal: -23
extra=nothing: -26
extra=nurse: -13
extra=often: 45
extra=on: -31
extra=orange: -21
extra=orderly: -51
extra=park: -135
extra=patient: 18
extra=pay: -29
extra=person: 102
extra=pillar: 38
extra=popularity: -100
extra=psychiatry: 18
extra=put: 35
extra=queue-point: -36
extra=red: -35
extra=resolve: 13
extra=return: -18
extra=ride: 19
extra=rightmost: -50
extra=room: 26
extra=round: -91
extra=row: -38
extra=same: 27
extra=savings: -29
extra=score: -14
extra=secret: 20
extra=secretary: -14
extra=separate: 16
extra=service: 14
extra=size: 18
extra=slow: -19
extra=space: 53
extra=stack: 48
extra=staff: 18
extra=staffing: -14
extra=start: -50
extra=stay: -56
extra=street: 16
extra=supply-room: -31
extra=take: -27
extra=time: -19
extra=together: 31
extra=top: -29
extra=treat: -52
extra=treatment-room: 72
extra=turn-order: 21
extra=university: -83
extra=untreated: -23
extra=unused: -11
extra=upstairs: 50
extra=wait: 17
extra=when: 20
extra=work: 153
extra=worsen: -10
extra=worth: -12
extra=yellow: -23
fast=time: 12
finance=module: 18
finance=special: -14
fire=leave: 23
first term is missing: -52
first=start: 25
fit=limit: 79
fit=wait: -11
found in asides: 23
gain=earn: 28
garden=component: 12
general common: -122
general idea: 86
general light: -13
general other: -241
general piece: -167
go=admit: -65
go=draw: 19
go=move: -20
go=put: -10
go=through: -19
go=use: -15
go=wait: -51
helipad=component: -25
help=affect: 45
hire=buy: 35
hire=take: 58
hospice=elder: -12
hub=module: 21
hub=service: -41
icu=room: 12
improve=level-up: -25
in=clinic: -25
inside=clinic: 29
inside=in: -68
laboratory=room: -49
laboratory=special: -22
last term is extra: -14
last term is missing: -158
last=end: -13
leave=remove: 11
leave=return: -44
letters: 82
limit=fit: -30
limit=most: 21
lose=cost: 80
loss: -48
match=same: -22
missing common: -85
missing computed: -81
missing deciding: -31
missing idea: 21
missing light: 15
missing number: 44
missing one: -24
missing other: -23
missing piece: -16
missing=2: 64
missing=3: -16
missing=5: 10
missing=9: -31
missing=NO: 20
missing=ONLY: -118
missing=above: 70
missing=action: -64
missing=adjacent: 48
missing=admit: -49
missing=affect: 57
missing=again: 45
missing=any: -93
missing=anywhere: 17
missing=automatically: -11
missing=available: 48
missing=become: -101
missing=below: -33
missing=between: -32
missing=board: 40
missing=bonus: 14
missing=build: -39
missing=business: 11
missing=buy: -33
missing=carry: 23
missing=choose: 119
missing=clean: -12
missing=clinic: 55
missing=color: -68
missing=component: -12
missing=cost: -54
missing=count: -96
missing=diagonal: -20
missing=die: 18
missing=different: -41
missing=draw: 64
missing=during: 19
missing=each: -77
missing=earn: 67
missing=empty: 25
missing=end: -11
missing=expenses: -21
missing=expire: 29
missing=extra: -32
missing=fire: -33
missing=first: -25
missing=fit: 22
missing=floor: -77
missing=full: -88
missing=gain: 71
missing=gap: 36
missing=happen: 30
missing=help: -100
missing=hire: 15
missing=immediately: -71
missing=in: 11
missing=join: 20
missing=last: 13
missing=least: 13
missing=leave: -73
missing=level-down: 28
missing=level-up: 52
missing=line: -25
missing=lose: 143
missing=match: 21
missing=money: 97
missing=move: -63
missing=new: -67
missing=next: 82
missing=normal: -34
missing=often: 15
missing=on: 68
missing=orange: 11
missing=outside: -21
missing=park: -57
missing=patient: -88
missing=pay: -156
missing=person: -29
missing=play: 14
missing=popularity: -127
missing=put: -41
missing=red: 26
missing=reduce: -12
missing=remove: -19
missing=replace: -18
missing=reset: -12
missing=rightmost: -86
missing=room: 53
missing=rotate: 11
missing=round: -82
missing=round-down: 64
missing=round-up: -34
missing=row: 46
missing=same: 46
missing=score: 27
missing=sell: 64
missing=separate: -36
missing=serve: 47
missing=shift: -21
missing=size: 32
missing=slow: -67
missing=space: 73
missing=stack: -38
missing=staff: -79
missing=start: -38
missing=stay: 13
missing=take: 42
missing=through: 14
missing=tie: 52
missing=time: -17
missing=together: 13
missing=top: -19
missing=treat: 24
missing=unused: -95
missing=upkeep: 21
missing=use: 99
missing=wage: 16
missing=wait: -21
missing=when: -26
missing=where: 51
missing=who: 109
missing=work: 276
missing=worth: 16
missing=yellow: 10
module=component: -24
money=cost: -12
money=earn: -48
money=pay: 18
money=worth: -24
move=go: 59
move=shift: -25
move=use: 25
near common: -100
near deciding: -41
near idea: -47
near light: -51
near other: -21
near piece: -13
neurology=service: 32
notepad=row: 12
off-duty-doctor=off-duty: 30
on=above: 66
operating-room=room: -31
ophthalmology=service: -13
order=turn-order: -16
orderly=person: -12
orderly=staff: -33
orthopedics=service: -14
outpatient-services=room: -33
park=car: -25
park=street: 52
parking-tile=car: -44
patient=person: 110
pay=cost: 57
pay=earn: 129
pay=money: 76
pay=use: -45
pay=wage: 33
pay=worth: -86
pediatric-treatment-room=module: -36
pediatrics=pediatric-treatment-room: -32
person=patient: 25
person=player: -55
person=staff: -66
popularity=score: -42
pregnant-woman=birth: -12
put=build: 15
put=fit: -15
put=go: 46
put=move: -59
put=wait: -43
radiology=room: -16
radiology=special: -14
remove=leave: 50
restroom=module: -47
restroom=room: -10
resuscitation=room: -11
return=leave: -97
roof=upstairs: -50
room=module: 102
room=treatment-room: 81
same first term: 47
same head: 20
same last term: -21
same unit: 51
same=color: -19
same=match: -50
score: 88
score=bonus: -30
score=popularity: -12
score=worth: 153
separate=different: -17
service=hub: -58
share: 71
share of the asking clause: 66
short: -30
slot from an aside: -44
slow=time: 41
special=module: -75
staff=person: -13
street=park: 12
substituted: 13
supply-room=component: -26
supply-room=module: 105
supply-room=room: -69
take=admit: -16
take=buy: 11
take=carry: 13
take=fit: -22
take=pay: -19
taken common computed: 40
taken common written: 92
taken deciding written: -38
taken idea computed: 49
taken idea written: -33
taken light computed: 23
taken light written: 52
taken number computed: -20
taken number written: -80
taken one computed: -67
taken one written: 26
taken other computed: 107
taken other written: 60
taken piece computed: -50
taken piece written: -49
through=go: -83
together=stack: 38
treatment-room=component: -40
treatment-room=module: 75
treatment-room=room: 40
triage=module: -14
triage=room: -12
triage=special: -31
unused=savings: 20
unused=stay: 11
unused=untreated: 19
upkeep=expenses: 67
upstairs=roof: 10
use=carry: -19
use=go: 61
use=take: 11
wage=cost: -60
wage=earn: 175
wage=expenses: -97
wage=pay: 56
wait=fit: 12
without: 92
without something else: 14
words: 43
work=use: 22
worsen=level-down: 67
worth=pay: 41
worth=score: 73
