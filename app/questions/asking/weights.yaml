# In hundredths. Written by `python benchmarks/asking.py --fit`.
AMOUNT from AMOUNT about: -121
AMOUNT from AMOUNT number: 97
AMOUNT from OPEN number: 26
AMOUNT from WHETHER yes: -127
AMOUNT from computed: -12
AMOUNT from written: -50
AMOUNT unsettled: -93
CAN False with missing: 25
CAN True with extra: -78
CAN True with missing: -31
CAN from CAN computed: 99
CAN from CAN written: 146
CAN from DOES computed: -72
CAN from DOES written: -102
CAN from MUST computed: -48
CAN from MUST written: -74
DOES False with extra: -31
DOES False with missing: -44
DOES True with extra: 65
DOES True with missing: -41
DOES from CAN computed: -194
DOES from CAN written: -45
DOES from DOES computed: -10
DOES from DOES written: 72
DOES from MUST computed: 226
DOES from MUST written: -83
FRAGMENT from AMOUNT about: 28
FRAGMENT from AMOUNT number: 159
FRAGMENT from FRAGMENT yes: 20
FRAGMENT from OPEN about: -107
FRAGMENT from WHETHER yes: -199
FRAGMENT from written: -102
MUST False with extra: -31
MUST False with missing: 11
MUST True with extra: -111
MUST True with missing: -99
MUST from CAN computed: 13
MUST from DOES computed: 29
MUST from DOES written: 57
MUST from MUST computed: 37
MUST from MUST written: 14
OPEN from AMOUNT about: 85
OPEN from AMOUNT number: 64
OPEN from FRAGMENT about: 12
OPEN from OPEN about: 126
OPEN from OPEN number: 47
OPEN from WHETHER yes: -158
OPEN from computed: -23
OPEN from written: 169
OPEN unsettled: -158
WHETHER from AMOUNT about: -36
WHETHER from AMOUNT number: -17
WHETHER from OPEN about: 60
WHETHER from OPEN number: 94
WHETHER from WHETHER yes: 52
WHETHER from computed: 82
WHETHER from written: 66
WHETHER unsettled: -283
a match: 87
above=on: -24
above=roof: 26
above=upstairs: -38
admin=end: -83
admit=go: -35
admit=take: 34
affect=help: 13
affect=worsen: 11
another deed: 25
another mood: -42
another need: 46
another sense: -47
another subject: 13
any=each: 15
aside computed: 29
aside deciding: -113
aside light: -10
aside number: 19
aside one: -120
aside other: 108
aside piece: 78
aside unknown: 18
aside unspoken common: -67
aside unspoken deciding: 12
aside unspoken idea: -104
aside unspoken light: 25
aside unspoken number: -134
aside unspoken one: 16
aside unspoken other: -84
aside unspoken piece: -188
aside unspoken unknown: 18
aside written: -32
asks for a price: 63
bariatric-hub=hub: -38
below=support: 13
birth=pregnant-woman: -67
bonus=earn: -13
bonus=extra: 16
bonus=score: -17
both differ: -88
building=clinic: -11
buy=build: -74
buy=cost: 35
buy=hire: -46
buy=use: -35
cafeteria=break: 17
car=park: 60
car=parking-tile: 18
cardiology=service: 72
carry=fit: 24
carry=move: -32
carry=use: 100
choose=take: -21
clinic=building: -24
color=match: 60
color=same: -12
component=module: -70
consume=remove: 26
cosmetic-surgery=pop-star: 27
cost=buy: -35
cost=lose: 34
cost=money: 36
cost=pay: -212
cost=upkeep: -343
cost=wage: -222
crossings: 28
die=body: 21
different=any: 22
different=separate: 82
doctor=person: -52
doctor=staff: -41
earn=gain: 39
earn=money: 120
earn=pay: -46
earn=wage: 32
earn=worth: -172
elder=hospice: -18
emergency-room=room: -39
end=admin: 28
end=last: -15
exact: 112
exchanged: -30
extra common: -37
extra computed: -44
extra deciding: 76
extra idea: -57
extra number: 95
extra other: 61
extra piece: -57
extra unknown: -69
extra unspoken common: 51
extra unspoken deciding: -77
extra unspoken idea: -57
extra unspoken light: -115
extra unspoken number: -139
extra unspoken one: 83
extra unspoken other: -187
extra unspoken piece: -177
extra unspoken unknown: -69
extra=10: 10
extra=2: 17
extra=3: -63
extra=4: 18
extra=5: 57
extra=8: -74
extra=ONLY: -22
extra=above: 36
extra=adjacent: 49
extra=admin: -34
extra=admit: 45
extra=affect: 95
extra=afford: -37
extra=after: 49
extra=again: 27
extra=any: -13
extra=anywhere: -42
extra=available: 51
extra=baby: 13
extra=bag: 33
extra=become: -25
extra=below: 14
extra=between: 45
extra=birth: -12
extra=board: 27
extra=bonus: 48
extra=build: 152
extra=building: -72
extra=buy: 69
extra=calculate: -16
extra=car: 40
extra=card: 18
extra=cardiology: 50
extra=carry: -56
extra=ceo: 20
extra=choose: -84
extra=clean: -14
extra=clinic: 123
extra=color: -126
extra=combine: 13
extra=component: 51
extra=consume: -17
extra=conveyor: -177
extra=cost: 58
extra=count: 54
extra=depend: 14
extra=detour: -34
extra=die: -35
extra=different: -103
extra=doctor: 56
extra=dormitory: -14
extra=during: -36
extra=each: -32
extra=empty: 57
extra=end: -12
extra=enough: 36
extra=entrance: 17
extra=expenses: 19
extra=extra: -70
extra=fail: 39
extra=fast: 17
extra=finance: 17
extra=first: -103
extra=fit: -30
extra=from: 55
extra=game: 114
extra=garden: 56
extra=go: -30
extra=happen: 50
extra=helipad: 62
extra=help: 52
extra=hire: 35
extra=hub: 43
extra=immediately: -82
extra=inside: 14
extra=join: 36
extra=last: -19
extra=least: 29
extra=leave: 15
extra=level: -15
extra=level-down: -28
extra=limit: 71
extra=lose: -137
extra=match: -21
extra=module: -18
extra=money: -40
extra=most: -25
extra=move: 34
extra=new: 18
extra=newborn: 26
extra=next: 12
extra=normal: -91
extra=nurse: 52
extra=on: 70
extra=operating-room: -12
extra=orange: 31
extra=park: -11
extra=parking-garage: 18
extra=patient: -58
extra=pediatric-treatment-room: -21
extra=person: -15
extra=player: 44
extra=popularity: -92
extra=psychiatry: 11
extra=put: 68
extra=queue-point: -40
extra=reduce: -26
extra=remove: 21
extra=replace: -16
extra=resolve: 18
extra=return: -18
extra=ride: 20
extra=rightmost: -41
extra=room: 57
extra=rotate: -13
extra=round: -96
extra=round-up: -17
extra=row: -24
extra=savings: 20
extra=score: 17
extra=secret: 21
extra=serve: 14
extra=service: -46
extra=size: 25
extra=space: -46
extra=stack: 22
extra=staff: -59
extra=staffing: -14
extra=start: -50
extra=stay: -15
extra=stretcher-team: 24
extra=supply-room: -22
extra=support: 21
extra=tie: -31
extra=time: 56
extra=together: 28
extra=top: -60
extra=treat: 48
extra=treatment-room: -25
extra=turn-order: -14
extra=university: -66
extra=unused: -47
extra=use: -12
extra=wage: -15
extra=wait: 39
extra=where: 14
extra=white: -42
extra=who: 22
extra=win: -38
extra=work: 164
extra=worsen: -83
extra=yellow: -36
finance=special: -12
fire=leave: 39
first term is extra: 26
first term is missing: -20
first=start: 46
fit=carry: 24
fit=limit: 68
fit=take: -16
found in asides: 35
gain=earn: 71
gain=worth: -18
general common: -201
general idea: 141
general light: -17
general other: -252
general piece: -114
go=admit: -41
go=draw: 13
go=move: -27
go=put: -12
go=use: -24
go=wait: -58
helipad=component: -17
help=affect: 50
hire=buy: 73
hire=take: 15
hospice=elder: 31
hub=component: -66
hub=module: 84
hub=service: -12
icu=room: -137
improve=level-up: -43
in=inside: 12
inside=clinic: 51
inside=in: -50
laboratory=room: -20
laboratory=special: -31
last term is extra: 36
last term is missing: -89
leave=return: -11
letters: 94
level-down=worsen: -37
level-up=improve: -12
limit=fit: -40
limit=most: 10
limit=top: 25
line=row: -10
lose=cost: 94
lose=reduce: -23
loss: -46
match=same: -34
missing common: -54
missing computed: -122
missing deciding: 38
missing light: -16
missing one: -74
missing other: -20
missing piece: -48
missing written: -11
missing=1: -35
missing=10: 64
missing=2: -54
missing=3: -37
missing=5: 28
missing=9: -39
missing=NO: -58
missing=ONLY: -95
missing=above: -43
missing=action: -54
missing=adjacent: 10
missing=admin: -12
missing=admit: -71
missing=affect: 82
missing=again: 70
missing=alone: 45
missing=any: -41
missing=anywhere: 19
missing=available: 131
missing=become: -64
missing=before: -10
missing=below: -26
missing=between: -56
missing=board: -15
missing=build: 35
missing=business: 26
missing=buy: 32
missing=calculate: -12
missing=carry: -21
missing=choose: 84
missing=clean: -104
missing=clinic: -36
missing=color: -26
missing=combine: -24
missing=component: 54
missing=cost: -39
missing=depend: -28
missing=diagonal: -26
missing=doctor: -22
missing=draw: -18
missing=during: 26
missing=each: -24
missing=earn: 124
missing=empty: -32
missing=end: -31
missing=extra: -134
missing=fire: -15
missing=first: -29
missing=fit: 44
missing=floor: 11
missing=from: 66
missing=full: -62
missing=gain: 62
missing=game: -32
missing=go: 14
missing=half: -11
missing=help: -62
missing=hire: 106
missing=immediately: -51
missing=improve: -21
missing=in: 107
missing=join: 17
missing=last: -45
missing=least: -27
missing=level: -14
missing=level-down: -23
missing=level-up: 96
missing=limit: -71
missing=lose: 134
missing=match: 154
missing=module: 13
missing=money: 78
missing=most: 14
missing=move: -139
missing=new: -88
missing=normal: -31
missing=nothing: -12
missing=often: 22
missing=on: 23
missing=orange: 14
missing=outside: 15
missing=park: 52
missing=patient: -58
missing=pay: -59
missing=person: -16
missing=play: 41
missing=popularity: -94
missing=put: -32
missing=red: 19
missing=reduce: -72
missing=replace: -71
missing=rightmost: -92
missing=roof: -74
missing=room: 19
missing=rotate: 26
missing=round: -135
missing=round-up: -15
missing=row: 20
missing=same: 107
missing=separate: -52
missing=serve: 55
missing=service: -108
missing=shape: 15
missing=shift: -27
missing=size: 75
missing=slow: -65
missing=sort: 58
missing=stack: -46
missing=staff: -46
missing=start: -26
missing=stay: -13
missing=support: 59
missing=take: 104
missing=than: 23
missing=through: 47
missing=tie: 21
missing=time: -41
missing=together: 31
missing=top: -66
missing=treat: -20
missing=untreated: -48
missing=unused: -76
missing=upkeep: 49
missing=upstairs: -102
missing=use: 137
missing=wait: 12
missing=when: -12
missing=where: 31
missing=white: -11
missing=who: 85
missing=work: 235
missing=worsen: 108
missing=worth: 13
missing=yellow: 10
module=component: -69
module=room: 27
money=cost: -42
money=earn: -40
money=pay: 45
money=worth: -82
move=become: 11
move=go: 57
near common: -117
near idea: -43
near light: -13
near other: 11
near piece: -39
no verdict with extra: 41
no verdict with missing: 33
notepad=row: 22
off-duty-doctor=off-duty: 28
on=above: -40
operating-room=module: 10
operating-room=room: -15
operating-room=special: 23
ophthalmology=service: -13
orderly=person: 38
orthopedics=service: -44
outpatient-services=room: -29
outpatient-services=special: 25
park=car: 22
park=street: 24
parking-tile=car: -60
parking-tile=park: 13
patient=person: 144
pay=cost: 100
pay=earn: 60
pay=money: 101
pay=take: 17
pay=use: -54
pay=wage: 80
pay=worth: -97
pediatric-treatment-room=module: -21
pediatrics=pediatric-treatment-room: -18
person=patient: -11
person=player: 40
person=staff: -47
player=person: 18
popularity=score: -66
psychiatry=service: 56
put=build: 52
put=fit: -12
put=go: 35
put=move: 14
put=wait: -13
reduce=lose: -33
remove=leave: 67
restroom=module: -47
restroom=room: -76
return=leave: -103
ride=use: 10
roof=above: 85
roof=upstairs: -120
room=component: -31
room=module: 101
room=treatment-room: 64
row=notepad: 36
same first term: 57
same head: 22
same last term: -11
same unit: 19
same=match: -32
savings=unused: -39
score: 119
score=worth: 155
separate=different: -26
service=hub: -73
share: 51
share of the asking clause: 83
shift=become: 28
shift=move: 17
short: -46
slot from an aside: -58
slow=time: 37
special=module: -44
staff=person: 36
stay=unused: 29
subject from an aside: -29
substituted: 48
supply-room=component: -15
supply-room=module: 115
supply-room=room: -58
take=admit: -12
take=carry: -21
take=choose: -15
take=cost: 57
take=hire: 19
take=pay: -98
taken common written: 156
taken deciding computed: -27
taken deciding written: -59
taken idea computed: 74
taken idea written: 24
taken light computed: 16
taken light written: 63
taken number computed: 22
taken number written: -106
taken one computed: -105
taken one written: 75
taken other computed: 124
taken other written: 37
taken piece computed: 34
taken piece written: -13
through=go: -179
together=stack: 22
top=limit: -59
treatment-room=component: -31
treatment-room=module: 45
treatment-room=room: 75
triage=room: -26
triage=special: -50
unused=stay: -48
unused=untreated: 45
upkeep=cost: 45
upkeep=expenses: 13
upstairs=above: 81
use=buy: -22
use=choose: 14
use=go: 65
use=move: -52
use=pay: -38
use=work: 63
wage=cost: -55
wage=earn: 170
wage=expenses: -99
wage=pay: 78
wait=fit: 37
wait=go: 18
without: 108
without something else: -106
words: 50
work=serve: -17
work=use: 86
worsen=level-down: 33
worth=earn: -15
worth=gain: 23
worth=pay: 41
worth=score: 81
