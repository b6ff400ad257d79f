"""Chooses the entry that answers a question, or none."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from clinic_solver.model.box import known_rules
from clinic_solver.model.catalogue import expansions, find_expansion
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.sources import YOUR_BOX, Rule, Standing
from clinic_solver.scenarios.reading.ruling_entries import ABOUT, NO, OPEN, YES, Entry, bundled_entries

from ..readings import Readings
from . import amounts, care, permissions, polarity
from .grammar import Form, Question, understand
from .retrieval import Match, Retriever
from .trial import Reply, Trial
from .vocabulary import IDEA, LACKING, Vocabulary
from .written import written

# The share of both sides' weight that a phrasing and the question must have in common; see the benchmark.
TO_ANSWER, TO_QUOTE = (
    0.6,
    0.7,
)  # the second, for an entry that gives no yes, no or number to one who asked for it
UNNAMED, UNDECIDED = (
    1.0,
    1.0,
)  # off the score of an expansion that nobody named; of an answer with no yes or no
RIVAL = 0.15  # a yes and a no that score this close settle nothing
_MISFITS = {  # off the score, by what the question asks for and what the phrasing gives
    Form.WHETHER: {YES: 0.0, "number": 0.5, ABOUT: 0.3},
    Form.AMOUNT: {YES: 0.6, "number": 0.0, ABOUT: 0.0},
    Form.OPEN: {YES: 1.0, "number": 0.6, ABOUT: 0.0},
    Form.FRAGMENT: {YES: 0.7, "number": 0.0, ABOUT: 0.0},
}


@dataclass(frozen=True)
class Answer:
    question: str  # as it was understood
    text: str
    verdict: str | None  # to the question as it was put
    number: int | None
    rules: tuple[str, ...]
    standing: str  # the weakest of the rules'


@dataclass(frozen=True)
class Finding:
    words: tuple[str, ...]  # the question, with its spelling mended
    question: Question
    answer: Answer | None = None
    entry: Entry | None = None
    text: str = ""  # the entry's, without this question's Yes or No
    nearest: tuple[Match, ...] = ()  # written entries, each by its closest phrasing
    lacking: str | None = None  # a module whose rules we do not have
    switched_off: tuple[Expansion, ...] = ()  # named by the question, and not in tonight's game


class Knowledge:
    """All that questions are matched against."""

    def __init__(self, pages: Sequence[Expansion]) -> None:
        self.words = Vocabulary(pages)
        self.entries = {entry.name: entry for entry in bundled_entries()}
        self.retriever = Retriever(bundled_entries(), self.words)
        self.homes = {rule.id: page for page in pages for rule in page.all(Rule)}
        self._pages: dict[str, list[Expansion]] = {}

    def pages_of(self, entry: Entry) -> list[Expansion]:
        if entry.name not in self._pages:
            own = (self.homes[id] for id in entry.rules if id in self.homes)
            self._pages[entry.name] = list(dict.fromkeys([*map(find_expansion, entry.expansions), *own]))
        return self._pages[entry.name]

    def named(self, question: Question, tonight: Sequence[Expansion]) -> list[Expansion]:
        """Babies and pregnant women are Gynecologists' only where that is in play."""
        homes = sorted((self.words.homes[t] for t in question.terms if self.words.homes.get(t)), key=len)
        found: list[Expansion] = []
        for each in homes:
            in_play = [page for page in each if page in (*found, *tonight)]
            found += in_play[:1] or [min(each, key=lambda page: bool(page.bans))]
        return list(dict.fromkeys(found))


@lru_cache(maxsize=1)
def _knowledge(pages: tuple[Expansion, ...]) -> Knowledge:
    return Knowledge(pages)


def knowledge() -> Knowledge:
    return _knowledge(expansions())


def computation(name: str) -> Callable[..., Reply | None]:
    found: Callable[..., Reply | None] = next(
        getattr(module, name) for module in (amounts, care, permissions) if hasattr(module, name)
    )
    return found


def _gives(match: Match) -> str:
    said = match.phrasing.answer.removeprefix(OPEN)
    return ABOUT if said == ABOUT else YES if said in (YES, NO) or ">" in said else "number"


def ranked(question: Question, tonight: Sequence[Expansion]) -> Iterator[tuple[float, Match]]:
    known = knowledge()
    in_play = {*tonight, *known.named(question, tonight)}
    for phrasing in known.retriever.candidates(question):
        entry = phrasing.entry
        own = known.pages_of(entry)
        if any(other.name in page.bans or page.name in other.bans for page in own for other in in_play):
            continue
        if (not tonight or in_play.issuperset(own)) and (
            match := known.retriever.hold(question, phrasing, own)
        ):
            off = UNNAMED * (bool(own) and in_play.isdisjoint(own)) + 0.1 * len(set(own) - in_play)
            off += UNNAMED * 1.5 * (polarity.only_pieces(question, known.words) and not entry.text)
            off += UNDECIDED * (question.form is Form.AMOUNT and _gives(match) == YES)
            off += 0.2 * (bool(question.given) and _gives(match) == ABOUT)
            if _gives(match) == "number" and not polarity.same_unit(question, match):
                off += UNDECIDED
            yield match.gain - match.loss - _MISFITS[question.form][_gives(match)] - off, match


def _reply(question: Question, match: Match, tonight: Sequence[Expansion], box: Readings) -> Reply | None:
    known, entry = knowledge(), match.phrasing.entry
    pages = dict.fromkeys([*tonight, *known.named(question, tonight), *known.pages_of(entry)])
    trial = Trial(question, known.words, list(pages), box)
    if entry.text:
        return written(entry, match.phrasing.answer, trial)
    reply, gives = computation(entry.name)(trial, *match.filled), _gives(match)
    return reply and replace(
        reply, holds=reply.holds if gives == YES else None, number=reply.number if gives == "number" else None
    )


def _worded(entry: Entry, text: str, verdict: bool | None) -> str:
    """A ruling's own Yes or No belongs to its title, so it stands alone only if it fits this question too."""
    lead = {True: "Yes. ", False: "No. ", None: ""}[verdict]
    if not (own := re.match(r"(Yes|No|Not)\b(?=[.,:]| if| in| as| by| unless)", text)):
        return lead + text
    if verdict is (own[1] == "Yes"):
        return text
    return f'{lead}To "{entry.title}" our answer is: {text}'


def _standing(rules: Sequence[Rule], box: Readings) -> str:
    """The weakest. A value from the user's box is as good as the book."""
    ours = [rule.standing for rule in rules if rule.id not in box]
    if len(ours) < len(rules) and set(ours) <= {Standing.BOOK}:
        return YOUR_BOX
    return max(ours, key=list(Standing).index, default=Standing.ASSUMED).value


def _answer(words: Sequence[str], question: Question, match: Match, reply: Reply, box: Readings) -> Answer:
    verdict, number = polarity.verdict(question, match, reply), polarity.amount(question, match, reply.number)
    entry, known = match.phrasing.entry, known_rules()
    alike = entry.text and verdict in (None, reply.holds) and not (question.numbers or question.negated)
    typed = re.sub(r" (?=[,.])|[ .]+$", "", re.sub(r"([0-9]+) \$", r"$\1", " ".join(words)))
    typed = re.sub(r"\bi\b", "I", typed[:1].upper() + typed[1:]) + "?"
    rules = [known[id] for id in dict.fromkeys(reply.rules) if id in known]
    shown = reply.holds if question.form is Form.FRAGMENT and alike else verdict
    return Answer(
        match.phrasing.text if alike else typed,
        _worded(entry, reply.text, shown),
        {True: YES, False: NO, None: None}[verdict],
        number,
        tuple(rule.id for rule in rules),
        _standing(rules, box),
    )


def _fulfils(question: Question, match: Match, reply: Reply, answer: Answer) -> bool:
    """Whether the answer is of the sort that was asked for. Some amounts are a table or a formula."""
    if question.form is Form.WHETHER:
        return answer.verdict is not None
    if question.form is Form.AMOUNT:
        asked = match.phrasing.question.form is Form.AMOUNT and polarity.same_unit(question, match)
        return answer.number is not None or (asked and reply.number is None)
    return question.form is Form.FRAGMENT or _gives(match) != YES


def _best(
    words: Sequence[str], question: Question, tonight: Sequence[Expansion], box: Readings
) -> tuple[float, Finding]:
    matches = sorted(ranked(question, tonight), key=lambda scored: -scored[0])
    nearest = {
        m.phrasing.entry.name: m for _, m in reversed(matches) if m.phrasing.entry.text and m.gain >= IDEA
    }
    order = dict.fromkeys(m.phrasing.entry.name for _, m in matches if m.phrasing.entry.name in nearest)
    best = -99.0, Finding(tuple(words), question, nearest=tuple(nearest[name] for name in order))
    said: list[tuple[float, float, str | None]] = []
    for score, match in matches:
        if score <= best[0] - RIVAL:
            break
        if match.astray or match.share < TO_ANSWER or not (reply := _reply(question, match, tonight, box)):
            continue
        answer = _answer(words, question, match, reply, box)
        if not _fulfils(question, match, reply, answer):
            if not match.phrasing.entry.text or match.share < TO_QUOTE:
                continue
            score -= UNDECIDED
        elif question.form is Form.AMOUNT and answer.number is None:
            score -= UNDECIDED / 4
        said.append((score, match.share, answer.verdict))
        if score > best[0]:
            best = score, replace(best[1], answer=answer, entry=match.phrasing.entry, text=reply.text)
    close = [(share, verdict) for score, share, verdict in said if score > best[0] - RIVAL]
    closest = max((share for share, _ in close), default=0)
    least = closest if closest == 1 else closest - RIVAL / 3  # only an exact match rivals an exact match
    if {verdict for share, verdict in close if share >= least} >= {YES, NO}:
        return best[0], replace(best[1], answer=None, entry=None, text="")
    return best


def find(text: str, tonight: Sequence[Expansion] = (), box: Readings | None = None) -> Finding:
    """With no expansions given, a question is about the base game and those that it names."""
    known = knowledge()
    words = known.words.mended(text)
    questions = [understand(read, known.words) for read in known.words.readings(words)]
    if lacked := next((term for term in questions[0].terms if term.startswith(LACKING)), None):
        return Finding(tuple(words), questions[0], lacking=lacked.removeprefix(LACKING))
    tried = [_best(words, question, tonight, box or {}) for question in questions]
    # The sense that leaves the least unexplained; of equals, the first.
    _, found = max(
        tried, key=lambda each: each[0] - sum(map(known.words.weight, set(each[1].question.terms)))
    )
    off = [page for page in known.named(found.question, tonight) if tonight and page not in tonight]
    return replace(found, switched_off=tuple(off))
