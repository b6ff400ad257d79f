"""Who treats whom, where, with how many nurses and for how much, as the referee works it out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from clinic_solver.model.base.seating import most
from clinic_solver.model.base.treatments import FEE, GARDENS, NURSES, care_scene, ways_to_treat
from clinic_solver.model.declarations.kinds import TileKind
from clinic_solver.model.declarations.procedures import Care, Medic
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.state.pieces import COLOURS, Person, Tile
from clinic_solver.model.state.survey import Survey
from clinic_solver.model.text.words import counted

from .grammar import Form, Mention
from .trial import HERE, Reply, Trial, a, listing, sentence, summed

_BONUSES = ("garden", "satellite-dish", "fire-extinguisher")


def _rooms(trial: Trial) -> list[TileKind]:
    """The room that the question names, or else every place where someone is treated."""
    named = [m for m in trial.of_class("ROOM") if m.term not in ("room", "module", "bariatric-hub")]
    if named:
        return [trial.tile(min(named, key=lambda mention: mention.term in ("hub", "supply-room")))]
    families = dict.fromkeys(room for way in trial.rules.treatments.values() for room in way.rooms)
    return [trial.rules.tiles[name] for name in families if name in trial.rules.tiles]


def _ways(trial: Trial, patient: Person, staff: Sequence[Person]) -> Iterator[tuple[Survey, TileKind, Care]]:
    """Each treatment in which this staff, or if there is none any staff, could take part."""
    anyone = [Person(k.name, patient.level if k.coloured else None) for k in trial.rules.people.values()]
    anyone = [p for p in anyone if trial.rules.people[p.kind].role == "staff"]
    for kind in _rooms(trial):
        survey = trial.survey(kind, [patient])
        seated = trial.seated(survey, patient)
        present = [seated, *dict.fromkeys([*staff, Person("orderly")] if staff else anyone)]
        present = [person for person in present if most(survey, HERE, person, entering=True)]
        for care in ways_to_treat(survey, HERE, present):
            nursed = care.nurses and not care.treatment.doctors
            if all(person in care.staff or (person.kind == "nurse" and nursed) for person in staff):
                yield survey, kind, care


def _team(trial: Trial, medic: Mention) -> list[Person]:
    """'A red and an orange doctor' are two mentions of one term."""
    named = [mention for mention in trial.question.named(medic.term) if mention.colour is not None]
    return [trial.person(mention) for mention in named or [medic]]


def _staffing(care: Care, lead: Sequence[Person] = ()) -> str:
    staff = Counter(care.staff) - Counter(lead) + Counter({Person("nurse"): care.nurses})
    return listing(a(person, n) for person, n in staff.items()) if staff else "no nurse"


def _patient(trial: Trial) -> Person:
    if "birth" in trial.question.terms and "pregnant woman" in trial.rules.people:
        return Person("pregnant woman")
    named = sorted(trial.of_class("PATIENT"), key=lambda m: (m.term == "patient", m.colour is None))
    return trial.person(named[0]) if named else Person("patient")


def nurses(trial: Trial, medic: Mention, _: Mention | None = None) -> Reply | None:
    patient, team = _patient(trial), _team(trial, medic)
    colourless = any(p.colour is None and trial.rules.people[p.kind].coloured for p in (patient, *team))
    ways = [] if colourless or medic.term == "nurse" else list(_ways(trial, patient, team))
    if not ways or ("nurse" not in trial.question.terms and "help" not in trial.question.terms):
        return None
    survey, kind, care = ways[0]
    trial.cited()
    care_scene(survey, care)[NURSES]
    rules = [care.treatment.rule.id, *trial.cited(), *["pharmacy.dose"] * (team[0].kind == "capsule")]
    who = listing(a(person, n) for person, n in Counter(care.staff).items())
    text = f"to treat {a(patient)} in {a(kind.name)} with {who} takes {counted(care.nurses, 'nurse')}"
    text += ", the one who gives the capsule included" * (team[0].kind == "capsule")
    return Reply(sentence(text), rules, care.nurses > 0, care.nurses)


def treats(trial: Trial, medic: Mention, _: Mention | None = None) -> Reply | None:
    medic = next(iter(trial.question.named("capsule")), medic) if medic.term == "nurse" else medic
    patient, team = _patient(trial), _team(trial, medic)
    if not {"treat", "work", "use", "birth", "enough", "take"}.intersection(trial.question.terms):
        return None
    helpers = trial.question.named("nurse") if medic.term != "nurse" else []
    if helpers and not any(trial.name(medic) == each.kind for each in trial.rules.all(Medic)):
        return None  # a specialist takes no nurses, so the question is about something else
    if any(
        (m.count or 1) > 1
        for m in (*trial.question.named(medic.term), *trial.of_class("PATIENT"))
        if m.term != "nurse"
    ):
        return None  # one medic and one patient are tried
    if patient.kind != "patient" and any(m.colour is not None for m in trial.question.named("patient")):
        return None
    counted_nurses = [m.count for m in helpers if m.count is not None]
    terms = trial.question.terms
    alone = "alone" in terms or (medic.term == "nurse" and terms[-2:] == ("ONLY", "nurse"))
    counted_nurses += [int(medic.term == "capsule")] * alone
    if counted_nurses and (needed := nurses(trial, medic)):
        return replace(needed, holds=counted_nurses[0] >= (needed.number or 0), number=None)
    kinds = trial.rules.people
    colour = next((p.colour for p in (patient, *team) if p.colour is not None), 0)
    shown = [
        p._replace(colour=colour) if kinds[p.kind].coloured and p.colour is None else p
        for p in (patient, *team)
    ]
    ways, rooms = list(_ways(trial, shown[0], shown[1:])), _rooms(trial)
    where = f" in {a(rooms[0].name)}" if len(rooms) == 1 else ""
    if not ways:
        usual = next(_ways(trial, shown[0], ()), None)
        text = sentence(f"{a(team[0])} cannot treat {a(patient)}{where}")
        text += f" That takes {_staffing(usual[2]).replace('a white ', 'a ')}." if usual else ""
        rules = [
            kinds[team[0].kind].rule.id,
            usual[2].treatment.rule.id if usual else kinds[patient.kind].rule.id,
        ]
        return Reply(text, [*rules, *["hospice.alone"] * (patient.kind == "elder")], False)
    kind, care = ways[0][1:]
    lead = shown[1:]
    if counted_nurses and sum((Counter(care.staff) - Counter(lead)).values()) + care.nurses > (
        medic.term == "nurse"
    ):
        return Reply(
            sentence(f"treating {a(patient)} takes {_staffing(care)}"), [care.treatment.rule.id], False
        )
    exact = [patient, *team] == shown or not care.treatment.doctors
    help = f"; it takes {_staffing(care)}" if exact else ", with a nurse for each level between their colours"
    text = f"{a(team[0])} can treat {a(patient)} in {a(kind.name)}{help}"
    rules = [
        care.treatment.rule.id,
        kinds[team[0].kind].rule.id,
        *["hospice.alone"] * (patient.kind == "elder"),
    ]
    return Reply(sentence(text), [id for id in rules if id != "staff"], True)


def treated_in(trial: Trial, *_: Mention) -> Reply:
    patient, kind = _patient(trial), _rooms(trial)[0]
    sample = patient._replace(colour=patient.level) if trial.rules.people[patient.kind].coloured else patient
    way = next(_ways(trial, sample, ()), None)
    rules = [way[2].treatment.rule.id] if way else [trial.rules.people[patient.kind].rule.id, "no-seat"]
    rules += ["hospice.alone"] * (patient.kind == "elder")
    return Reply(
        sentence(f"{a(patient)} can{'' if way else 'not'} be treated in {a(kind.name)}"), rules, bool(way)
    )


def _fee(trial: Trial, patient: Person, bonuses: bool = True) -> tuple[int, TileKind] | None:
    staff = [trial.person(m) for m in trial.question.named("gynecologist", "surgeon")]
    if not (way := next(chain(_ways(trial, patient, staff), _ways(trial, patient, ())), None)):
        return None
    survey, kind, care = way
    question, clinic = trial.question, survey.clinic
    if bonuses and question.named("satellite-dish"):
        clinic = clinic.with_tile(HERE.above, Tile("satellite dish"))
    for space in [s for s in clinic.tiles if s != HERE and not s.floor][
        : question.count("fire-extinguisher") * bonuses
    ]:
        clinic = clinic.with_tile(space, clinic.tiles[space].plus("fire extinguisher"))
    scene = care_scene(trial.rules.survey(clinic), care)
    scene.given[GARDENS] = min(question.count("garden"), 4) * bonuses
    trial.cited()
    fee = known(scene[FEE])
    if care.treatment.name != "treatment room":
        trial.rules.cite(care.treatment.rule)
    return fee, kind


def fee(trial: Trial, who: Mention | None = None, *_: Mention) -> Reply | None:
    named = [mention for mention in trial.of_class("PATIENT") if mention.colour is not None]
    if len({mention.colour for mention in named}) > 1 and "emergency-room" not in trial.question.terms:
        return summed(trial, named, lambda each: _fees(trial, trial.person(each), each.count or 1))
    return _fees(trial, _patient(trial), (who and who.count) or 1)


def _fees(trial: Trial, patient: Person, count: int) -> Reply | None:
    if "carry" in trial.question.terms and patient.kind == "pregnant woman":
        return None  # picking her up has a reward of its own
    every = patient.kind == "patient" and patient.colour is None
    fees, rules = {}, []
    for each in [patient._replace(colour=c) for c in range(len(COLOURS))] if every else [patient]:
        if not (found := _fee(trial, each)):
            return None
        fees[each], kind = found
        rules += trial.cited()
    extras = [a(trial.name(m), m.count) for m in trial.question.named(*_BONUSES)]
    where = f"in {a(kind.name)}" + (f" with {listing(extras)}" if extras else "")
    if every:
        each_colour = listing(f"${n} if {COLOURS[p.level]}" for p, n in fees.items())
        return Reply(f"A patient treated {where} pays {each_colour}.", rules, True)
    n = fees[patient]
    total = f", so ${n * count} for {count}" * (count > 1)
    return Reply(sentence(f"{a(patient)} treated {where} pays ${n}{total}"), rules, n > 0, n * count)


def bonus(trial: Trial, *_: Mention) -> Reply | None:
    """Whether a garden, dish or extinguisher adds to a fee, and how much."""
    patient, named, question = _patient(trial), trial.question.named(*_BONUSES), trial.question
    whole_fee = patient != Person("patient") and not {"bonus", "extra"} & set(question.terms)
    if whole_fee and question.form is not Form.WHETHER:
        return None
    patient = patient._replace(colour=patient.level) if trial.rules.people[patient.kind].coloured else patient
    plain, plain_rules = _fee(trial, patient, bonuses=False), trial.cited()
    if not (plain and named and (raised := _fee(trial, patient))):
        return None
    more, extras = raised[0] - plain[0], listing(a(trial.name(m), m.count) for m in named)
    own = {"garden": "fee.garden", "satellite-dish": "fee.dish", "fire-extinguisher": "fee.extinguisher"}
    rules = [*(own[m.term] for m in named), *(id for id in trial.cited() if id not in plain_rules)]
    reach = " A garden or an extinguisher must be adjacent to the room, and a dish straight above it." * bool(
        more
    )
    added = f"${more}" if more else "no"
    text = f"with {extras}, {a(patient.kind)} treated in {a(plain[1].name)} pays {added} more"
    return Reply(sentence(text) + reach, rules, more > 0, more)
