"""Splits a question's terms into clauses, and finds the one that asks. The others only set the scene."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from clinic_solver.model.state.pieces import COLOURS

from .vocabulary import COMMON, PIECE, Vocabulary

WH = frozenset({"what", "how", "where", "when", "who"})
VERBS = frozenset({"AUX", "CAN", "MUST"})
_GRAMMAR = VERBS | {"NOT", "BARRED", "SKIP", "CLAIM", "IF", "THAT", "AND", "OR", "I"}
_GRAMMAR |= {"AMOUNT", "MANY", "FREE", "what", "how"}
UNDONE = {"treat": "untreated", "use": "unused", "pay": "unused", "buy": "unused", "sell": "unused"}
COLOURED = frozenset({"patient", "doctor", "capsule", "pop-star"})
_PREDICATES = frozenset(
    {"MUST", "count", "score", "pay", "earn", "cost", "treat"}
    | {"level-down", "level-up", "worsen", "leave", "return", "stay"}
)
_CHATTY = frozenset({"game", "post", "check", "play"})  # beside one of these, those below are small talk too
_CHAT = frozenset({"buy", "first", "NO", "fast", "person"})
_VARIED = frozenset({"row", "service", "color", "hub", "floor", "room", "module", "treatment-room", "space"})
_TAKING = frozenset({"buy", "hire", "build", "use", "take", "treat", "admit", "MUST", "AUX"})
_TAGS = (["AUX"], ["AUX", "I"], ["CAN"], ["CAN", "I"])
_MOST_DIGITS = 4


def is_number(term: str) -> bool:
    return term.isascii() and term.isdigit() and len(term) <= _MOST_DIGITS


def _within_a_question(before: Sequence[str]) -> bool:
    clause = before[max((at + 1 for at, term in enumerate(before) if term in (",", ".")), default=0) :]
    asides = {"IF", "when", "CLAIM"} & set(clause)
    return len(clause) > 2 and clause[0] in VERBS and clause[-1] == "I" and not asides


def _tidied(terms: Sequence[str], vocabulary: Vocabulary) -> list[str]:
    """Joins what only means something together: 'more than 2' is 3, and 'not treated' is untreated."""
    done: list[str] = []
    for term in terms:
        last = done[-1] if done else ""
        if last == "OVER":
            done[-1:] = [str(int(term) + 1)] if is_number(term) else ["extra", "than", term]
        elif (last, term) == ("1", "OR") or (last, term) == ("NO", "NO"):
            continue
        elif term == "NOT" and last == "AUX" and _within_a_question(done[:-1]):
            done[-1] = "UN"  # 'Does money I do not spend carry over?' is no negated question
        elif term == "NOT" and _within_a_question(done):
            done.append("UN")
        elif last == "UN":
            done[-1:] = [UNDONE[term]] if term in UNDONE else ["NO", term]
        elif term == "from" and "BARRED" in done[-3:]:
            continue  # 'stop patients from worsening'
        elif term == "BARRED" and (last == "CAN" or done[-2:] == ["CAN", "I"]):
            done.append("stay")  # 'Can I stop them tiring?' is 'Can I keep them from it?'
        elif term == "block" and "AMOUNT" not in done:
            done.append("BARRED")
        elif last == "cost" and term == "any":
            continue
        elif last == "any" and term not in _VARIED:
            done[-1] = term  # 'any money' is just money
        elif term == "ONLY" and (last in WH or (last == "AUX" and COLOURED.intersection(done[-2:]))):
            continue  # 'where exactly', 'the patient is only yellow'
        elif term in COLOURS and last == "AUX" and done[-2:-1] and done[-2] in COLOURED:
            done[-2:] = [term, done[-2]]  # 'the patient is yellow'
        elif (last, term) == ("nothing", "CAN"):
            done[-1:] = ["CLAIM", "CAN", "NOT"]
        elif term == "1" and last in COLOURS and done[-2:-1] == ["than"]:
            done.append("doctor" if "doctor" in done else "patient")
        elif last == "FREE" and vocabulary.weight(term) >= PIECE and term != "in":
            done[-1:] = ["bonus", term]  # 'the free pillar'
        elif (last == "cost" and term == "time") or (
            last == "FREE" and term in ("park", "space", "room", "extra")
        ):
            done[-1] = term
        elif last in ("level", "floor") and is_number(term):
            done[-1:] = ["floor", term]
        else:
            done.append(term)
    return [term for at, term in enumerate(done) if term not in ("OVER", "UN") and not _pronoun(done, at)]


def _pronoun(terms: Sequence[str], at: int) -> bool:
    """The 'one' of 'a yellow one', and of 'Can I buy one?', counts nothing."""
    if terms[at] != "1" or not at:
        return False
    last = terms[at + 1 : at + 2] in ([], [","], ["."], ["IF"])
    return terms[at - 1] in (*COLOURS, "different", "same") or (last and terms[at - 1] in _TAKING)


def _clauses(terms: Sequence[str], vocabulary: Vocabulary) -> list[list[str]]:
    clauses: list[list[str]] = [[]]
    relative = False  # within 'who is idle' of 'Does a doctor who is idle drop a level?'
    for term, after in pairwise([*terms, "."]):
        clause = clauses[-1]
        said = any(t not in _GRAMMAR and t not in WH for t in clause)
        asking = bool(clause) and (clause[0] in WH or clause[0] in ("AMOUNT", *VERBS))
        if term == "," and asking and min(map(vocabulary.weight, (clause[-1], after))) >= 2:
            continue  # a list of pieces
        if term in (",", "."):
            clauses.append([])
            relative = False
        elif relative and said and term in _PREDICATES:
            clauses[-2:] = [clause, [*clauses[-2], term]]
            relative = False
        elif term == "SKIP" and len(content(clause)) > 1:
            clause.append("NO")  # 'hire a nurse and skip the doctor'
        elif (
            term == "IF"
            or (term == "when" and after not in VERBS and (said or not clause))
            or (
                said
                and (
                    term == "THAT" or (term in ("who", "what", "where") and (asking or clause[0] == "CLAIM"))
                )
            )
        ):
            relative = term in ("who", "THAT") and asking and vocabulary.weight(clause[-1]) >= COMMON
            relative &= len(content(clause)) == 1 and "I" not in clause
            clauses.append(["IF"])
        elif (term in WH or term == "AMOUNT") and clause == ["in"]:
            clauses[-1] = [term]  # 'in which round'
        elif term == "CLAIM" or (said and not asking and (term in WH or term == "AMOUNT")):
            clauses.append([term])
        elif said and not asking and term in VERBS and after == "I":
            clauses.append([term])  # 'if he dies do I pay'
        elif term != "THAT":
            clause.append(term)
    return [clause for clause in clauses if clause]


def content(clause: Sequence[str]) -> list[str]:
    return [term for term in clause if term not in _GRAMMAR]


def _is_tag(asking: Sequence[str], stated: Sequence[str]) -> bool:
    """'They can't, can they?' is answered as 'Can they?' is."""
    return not {"NOT", "NO"}.isdisjoint(stated) and list(asking) in _TAGS


def _main(clauses: list[list[str]]) -> list[str]:
    """The clause that asks. 'Is that allowed?' and 'Right?' ask about the statement before them."""
    asking = [c for c in clauses if c[0] in WH or c[0] in ("AMOUNT", "CLAIM", *VERBS)]
    asking += [c for c in clauses if c == ["BARRED"]]  # 'Any problem with that?'
    if found := [c for c in asking if content(c) or c[0] in ("AMOUNT", *WH)]:
        # Neither 'The book isn't clear' nor 'I hate where I put it' is the question.
        found = [c for c in found if c[:2] != ["AUX", "NOT"]] or found
        told = found[0][0] in ("where", "when") and VERBS.isdisjoint(found[0][1:2])
        main = found[-1] if told else found[0]
        main += ["NOT"] * (main[0] == "CLAIM" and ["CLAIM", "NOT"] in asking)  # 'He says so. Is he wrong?'
        return main
    stated = [clause for clause in clauses if clause[0] != "IF" and content(clause)]
    stated = stated or [clause for clause in clauses if asking and content(clause)]
    if not stated:
        return clauses[0] if clauses else []
    if asking and asking[-1] == clauses[-1] and _is_tag(asking[-1], stated[-1]):
        stated[-1].remove("NOT" if "NOT" in stated[-1] else "NO")
    stated[-1][:0] = ["CLAIM"] * bool(asking)
    stated[-1] += [term for clause in asking for term in clause if term in ("CAN", "MUST", "BARRED", "SKIP")]
    stated[-1] += ["NOT"] * (["CLAIM", "NOT"] in asking)
    return stated[-1]


def _small_talk(clause: Sequence[str], main: Sequence[str], vocabulary: Vocabulary) -> bool:
    """'Just bought the game!' sets no scene, if the question stands by itself."""
    said = {term for term in content(clause) if vocabulary.weight(term) >= COMMON}
    stands = sum(vocabulary.weight(term) >= COMMON for term in content(main)) > 1
    return (
        stands
        and clause[0] not in ("IF", "OR")
        and said <= (_CHAT if _CHATTY.intersection(clause) else set())
    )


def split_up(read: Sequence[str], vocabulary: Vocabulary) -> tuple[list[list[str]], list[str]]:
    """The clauses that matter, and the one among them that asks."""
    clauses = _clauses(_tidied(read, vocabulary), vocabulary)
    main = _main(clauses)
    return [each for each in clauses if each is main or not _small_talk(each, main, vocabulary)], main
