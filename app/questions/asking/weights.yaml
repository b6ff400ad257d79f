# In hundredths. Written by `python benchmarks/asking.py --fit`.
AMOUNT from AMOUNT about: -114
AMOUNT from AMOUNT number: 65
AMOUNT from OPEN about: -31
AMOUNT from OPEN number: 27
AMOUNT from WHETHER yes: -120
AMOUNT from written: -29
AMOUNT unsettled: -91
CAN False with extra: -11
CAN False with missing: 51
CAN True with extra: -87
CAN True with missing: -12
CAN from CAN computed: 92
CAN from CAN written: 116
CAN from DOES computed: -32
CAN from DOES written: -119
CAN from MUST computed: -25
CAN from MUST written: -83
DOES False with extra: -52
DOES False with missing: -30
DOES True with extra: 44
DOES True with missing: -64
DOES from CAN computed: -189
DOES from DOES computed: -26
DOES from DOES written: 78
DOES from MUST computed: 78
DOES from MUST written: -61
FRAGMENT from AMOUNT about: 41
FRAGMENT from AMOUNT number: 176
FRAGMENT from FRAGMENT yes: 21
FRAGMENT from OPEN about: -80
FRAGMENT from WHETHER yes: -246
FRAGMENT from computed: -27
FRAGMENT from written: -127
MUST False with extra: -35
MUST False with missing: 49
MUST True with extra: -195
MUST True with missing: -81
MUST from CAN computed: -16
MUST from DOES computed: 49
MUST from DOES written: 58
MUST from MUST computed: 105
OPEN from AMOUNT about: 67
OPEN from AMOUNT number: 100
OPEN from OPEN about: 195
OPEN from OPEN number: 67
OPEN from WHETHER yes: -143
OPEN from computed: -41
OPEN from written: 204
OPEN unsettled: -143
WHETHER from AMOUNT about: -79
WHETHER from OPEN about: -65
WHETHER from OPEN number: 104
WHETHER from WHETHER yes: 81
WHETHER from computed: 69
WHETHER from written: 73
WHETHER unsettled: -179
a match: 89
above=on: -54
above=roof: 40
above=upstairs: -87
admin=end: -70
admit=go: -19
admit=take: 25
another deed: 25
another mood: -76
another sense: -54
any=different: -13
aside common: -21
aside computed: -25
aside deciding: -146
aside idea: -34
aside light: -16
aside number: -71
aside one: -70
aside other: 130
aside piece: 56
aside unknown: 21
aside unspoken common: -65
aside unspoken deciding: 11
aside unspoken idea: -95
aside unspoken light: -34
aside unspoken number: -121
aside unspoken one: 61
aside unspoken other: 13
aside unspoken piece: -118
aside unspoken unknown: 21
aside written: -38
asks for a price: 55
bariatric-hub=hub: -26
become=move: 12
birth=pregnant-woman: -63
bonus=earn: -15
bonus=extra: 15
bonus=score: -23
both differ: -56
buy=build: -64
buy=hire: -39
buy=use: -30
cafeteria=break: 29
car=park: 50
cardiology=service: 61
carry=fit: 12
carry=move: -10
carry=use: 71
clinic=building: -26
color=match: 55
component=module: -66
consume=remove: 21
conveyor=component: -14
cosmetic-surgery=pop-star: 28
cost=buy: -46
cost=lose: 62
cost=money: 43
cost=pay: -185
cost=take: -21
cost=upkeep: -311
cost=wage: -192
count=serve: -19
crossings: 48
die=body: 17
different=any: 27
different=separate: 57
doctor=person: -53
earn=bonus: -18
earn=gain: 87
earn=money: 106
earn=pay: -63
earn=wage: 47
earn=worth: -135
emergency-room=room: -24
end=admin: 47
exact: 75
exchanged: -43
extra common: -21
extra computed: -57
extra deciding: -17
extra idea: -30
extra number: 77
extra one: 26
extra other: 63
extra piece: -70
extra unknown: -56
extra unspoken common: -119
extra unspoken deciding: -99
extra unspoken idea: -100
extra unspoken light: -118
extra unspoken number: -86
extra unspoken one: 19
extra unspoken other: -174
extra unspoken piece: -104
extra unspoken unknown: -56
extra=1: 13
extra=3: -67
extra=5: 32
extra=8: -85
extra=NO: 34
extra=ONLY: -15
extra=above: 83
extra=action: 12
extra=admin: 32
extra=admit: 38
extra=affect: 87
extra=afford: -52
extra=after: 53
extra=again: 16
extra=any: -14
extra=available: -11
extra=baby: 14
extra=bag: 49
extra=become: -36
extra=before: -16
extra=below: 14
extra=between: 44
extra=birth: -12
extra=board: 28
extra=bonus: 105
extra=build: 159
extra=building: -55
extra=buy: -26
extra=calculate: -27
extra=car: 45
extra=cardiology: 18
extra=carry: -68
extra=choose: -44
extra=clean: -11
extra=clinic: 99
extra=color: -101
extra=combine: 10
extra=component: 77
extra=conveyor: -144
extra=cost: 74
extra=depend: 23
extra=detour: -30
extra=die: 47
extra=different: -53
extra=doctor: 67
extra=dormitory: 14
extra=during: -49
extra=each: -71
extra=earn: 24
extra=empty: 28
extra=end: -35
extra=enough: 30
extra=entrance: -14
extra=expenses: 15
extra=extra: -44
extra=fail: 41
extra=fast: 12
extra=finance: 15
extra=first: -55
extra=fit: -62
extra=floor: 33
extra=from: 83
extra=full: 21
extra=game: 66
extra=gap: 17
extra=garden: 44
extra=happen: 23
extra=helipad: 52
extra=help: 37
extra=hire: 25
extra=hub: 22
extra=immediately: -82
extra=improve: 14
extra=inside: 17
extra=last: 31
extra=least: 32
extra=leave: 35
extra=level: -14
extra=level-down: -36
extra=limit: 73
extra=line: -21
extra=lose: -129
extra=module: -23
extra=money: -24
extra=most: -21
extra=move: 15
extra=new: 20
extra=newborn: 33
extra=next: 30
extra=normal: -67
extra=nurse: 42
extra=on: 15
extra=orange: 29
extra=park: -20
extra=patient: -67
extra=pay: -51
extra=pediatric-treatment-room: -19
extra=person: -38
extra=pillar: 28
extra=player: 45
extra=popularity: -76
extra=put: 57
extra=queue-point: -23
extra=red: -14
extra=reduce: -39
extra=remove: 17
extra=resolve: 14
extra=return: -20
extra=ride: 13
extra=rightmost: -41
extra=roof: 14
extra=room: 85
extra=round: -81
extra=row: -33
extra=same: -20
extra=score: 61
extra=secret: 20
extra=separate: -13
extra=serve: 12
extra=service: -47
extra=shift: 20
extra=size: 24
extra=slow: -11
extra=space: -19
extra=stack: -13
extra=staff: -93
extra=staffing: -18
extra=start: -76
extra=stay: -20
extra=street: 12
extra=support: 13
extra=take: -24
extra=time: 15
extra=together: 95
extra=top: -48
extra=treat: 37
extra=treatment-room: -40
extra=university: -70
extra=use: 35
extra=wait: 58
extra=where: 34
extra=win: -35
extra=work: 181
extra=worsen: -89
extra=yellow: -14
fast=time: 11
finance=special: -10
fire=leave: 30
first term is missing: -23
first=start: 66
fit=carry: 20
fit=limit: 60
fit=take: -20
found in asides: 56
gain=earn: 75
general common: -229
general idea: 91
general light: -57
general other: -224
general piece: -154
go=admit: -15
go=move: -37
go=put: -12
go=through: -21
go=use: -27
go=wait: -68
helipad=component: -16
help=affect: 43
hire=buy: 53
hire=take: 11
hospice=elder: 20
hub=component: -63
hub=module: 77
icu=room: -125
improve=level-up: -39
in=clinic: -16
inside=clinic: 42
inside=in: -70
laboratory=room: -13
laboratory=special: -29
last term is extra: 32
last term is missing: -111
leave=return: -56
letters: 78
level-down=lose: 13
level-down=worsen: -32
limit=most: 12
limit=top: 25
lose=cost: 66
lose=reduce: -20
loss: -53
match=same: -30
missing computed: -99
missing idea: 18
missing light: -32
missing number: -59
missing one: -26
missing other: -46
missing piece: -36
missing=10: 46
missing=2: -75
missing=3: -48
missing=5: 16
missing=9: -12
missing=NO: -22
missing=ONLY: -91
missing=action: -49
missing=adjacent: -12
missing=admin: -24
missing=admit: -68
missing=affect: 59
missing=afford: 13
missing=after: 22
missing=again: 23
missing=alone: 11
missing=any: -100
missing=anywhere: 40
missing=available: 105
missing=become: -95
missing=below: -17
missing=between: -46
missing=bonus: -25
missing=build: 22
missing=business: 19
missing=buy: 20
missing=carry: 20
missing=choose: 94
missing=clean: -69
missing=combine: -29
missing=component: 23
missing=cost: -39
missing=count: -42
missing=depend: -11
missing=diagonal: -32
missing=die: -27
missing=different: -44
missing=doctor: -19
missing=draw: 53
missing=during: 22
missing=earn: 109
missing=empty: 57
missing=end: -41
missing=extra: -105
missing=fire: -17
missing=first: -71
missing=fit: 53
missing=floor: -64
missing=from: 17
missing=full: -66
missing=gain: 71
missing=go: 28
missing=half: -12
missing=happen: -12
missing=help: -82
missing=hire: 80
missing=improve: -30
missing=in: 81
missing=join: 24
missing=last: -34
missing=least: -12
missing=leave: -30
missing=level: -37
missing=level-down: -36
missing=level-up: 146
missing=limit: -37
missing=lose: 153
missing=match: 98
missing=money: 50
missing=most: 21
missing=move: -157
missing=new: -56
missing=next: -25
missing=normal: -70
missing=nothing: -37
missing=often: 25
missing=on: 48
missing=orange: 16
missing=outside: -22
missing=park: 43
missing=patient: -35
missing=pay: -61
missing=person: 11
missing=play: 36
missing=player: -10
missing=popularity: -132
missing=put: -19
missing=red: 40
missing=reduce: -106
missing=remove: -19
missing=replace: -30
missing=rightmost: -69
missing=roof: -41
missing=room: 35
missing=rotate: 13
missing=round: -161
missing=row: 34
missing=same: 68
missing=score: 19
missing=separate: -54
missing=service: -95
missing=shape: 15
missing=size: 44
missing=slow: -70
missing=sort: 41
missing=stack: -32
missing=start: -26
missing=stay: 78
missing=support: 65
missing=take: 88
missing=through: 43
missing=tie: 35
missing=time: -33
missing=together: 58
missing=top: 11
missing=untreated: -59
missing=unused: -79
missing=upkeep: 42
missing=upstairs: -92
missing=use: 129
missing=wait: 24
missing=when: 16
missing=where: 87
missing=white: -32
missing=who: 70
missing=work: 210
missing=worsen: 94
missing=worth: 12
missing=yellow: 16
module=component: -57
module=room: 10
money=cost: -50
money=earn: -41
money=pay: 12
money=worth: -54
move=become: 19
move=go: 28
move=use: 21
near common: -152
near deciding: -44
near idea: -86
near light: -19
near other: 16
near piece: -50
neurology=service: -17
no verdict with extra: 28
no verdict with missing: 49
notepad=row: 21
nurse=person: 22
off-duty-doctor=off-duty: 28
on=above: -13
operating-room=module: 12
operating-room=room: -34
orderly=person: 39
orderly=staff: -23
orthopedics=service: -39
park=car: 28
park=street: 24
parking-tile=car: -57
patient=person: 144
pay=cost: 114
pay=earn: 62
pay=money: 107
pay=take: -22
pay=use: -70
pay=wage: 79
pay=worth: -85
pediatric-treatment-room=module: -19
pediatrics=pediatric-treatment-room: -26
person=staff: -63
player=person: 29
popularity=score: -73
psychiatry=service: 39
put=build: 33
put=go: 44
put=move: -24
reduce=lose: -11
remove=leave: 61
restroom=module: -44
restroom=room: -66
return=leave: -87
ride=use: 15
roof=upstairs: -49
room=component: -27
room=module: 87
room=treatment-room: 34
row=notepad: 22
same first term: 63
same head: 14
same last term: 22
same unit: 56
same=color: -18
same=match: -32
savings=unused: -23
score: 97
score=bonus: -16
score=worth: 156
separate=different: -24
service=hub: -50
share: 72
share of the asking clause: 76
shift=become: 22
shift=move: 13
short: -50
slot from an aside: -38
slow=time: 50
special=module: -39
street=park: 16
subject from an aside: -48
substituted: -15
supply-room=component: -17
supply-room=module: 73
supply-room=room: -24
take=admit: -13
take=carry: -17
take=choose: 12
take=cost: 64
take=hire: 21
take=pay: -48
take=use: -27
taken common computed: -11
taken common written: 122
taken deciding computed: 12
taken deciding written: -27
taken idea computed: 86
taken idea written: 18
taken light computed: 23
taken light written: 52
taken number computed: -15
taken number written: -91
taken one computed: -73
taken one written: 40
taken other computed: 132
taken other written: 23
taken piece computed: -14
taken piece written: -25
through=go: -109
together=stack: 24
top=limit: -49
treatment-room=component: -15
treatment-room=module: 16
treatment-room=room: 84
triage=room: -34
triage=special: -54
unused=savings: -25
unused=stay: -41
unused=untreated: 38
upkeep=expenses: 20
upstairs=above: 102
use=buy: -22
use=go: 54
use=move: -35
use=pay: -39
use=work: 29
wage=cost: -53
wage=earn: 215
wage=expenses: -122
wage=pay: 54
wait=fit: 41
wait=move: 15
wait=put: -16
without: 81
without something else: -110
words: 57
work=use: 69
worsen=level-down: 31
worth=earn: -11
worth=gain: 22
worth=pay: 56
worth=score: 95
