"""Chooses the entry that answers a question, or none."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from clinic_solver.model.box import known_rules
from clinic_solver.model.catalogue import expansions, find_expansion
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.sources import YOUR_BOX, Rule, Standing
from clinic_solver.scenarios.reading.ruling_entries import ABOUT, NO, YES, Entry, bundled_entries

from ..readings import Readings
from . import amounts, care, evidence, permissions, polarity
from .grammar import Form, Question, understand
from .retrieval import NUMBER, Match, Phrasing, Retriever
from .trial import Reply, Trial
from .vocabulary import IDEA, LACKING, PIECE, Vocabulary
from .written import outdated, written

# The share of both sides' weight that a phrasing and the question must have in common: to be weighed at all,
# to be shown for a topic, and to be quoted without the yes, no or number that was asked for.
TO_WEIGH, TO_SHOW, TO_QUOTE = 0.5, 0.6, 0.7
WEIGHED = 10  # the closest phrasings
SURE, LIKELY = 0.6, 0.3  # the chance that a verdict or number must have, and an answer in words
UNNAMED = 1.0  # off the score of an expansion that nobody named
UNDECIDED = 1.0  # and of an answer of another sort than was asked for
_MISFITS = {  # off the score, by what the question asks for and what the phrasing gives
    Form.WHETHER: {YES: 0.0, NUMBER: 0.5, ABOUT: 0.3},
    Form.AMOUNT: {YES: 0.6, NUMBER: 0.0, ABOUT: 0.0},
    Form.OPEN: {YES: 1.0, NUMBER: 0.6, ABOUT: 0.0},
    Form.FRAGMENT: {YES: 0.7, NUMBER: 0.0, ABOUT: 0.0},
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
        self.rules = known_rules()
        self._pages: dict[str, list[Expansion]] = {}

    def pages_of(self, entry: Entry) -> list[Expansion]:
        if entry.name not in self._pages:
            own = (self.homes[id] for id in entry.rules if id in self.homes)
            self._pages[entry.name] = list(dict.fromkeys([*map(find_expansion, entry.expansions), *own]))
        return self._pages[entry.name]

    def about(self, phrasing: Phrasing) -> list[Expansion]:
        """A ruling's example may be played with expansions that its question is not about."""
        entry, own = phrasing.entry, self.pages_of(phrasing.entry)
        named = {page for term in phrasing.question.terms for page in self.words.homes.get(term, ())}
        if not entry.expansions:
            return own
        return [page for page in own if page in (named or [self.homes.get(entry.rules[0])])]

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


def ranked(question: Question, tonight: Sequence[Expansion]) -> Iterator[tuple[float, Match]]:
    known = knowledge()
    in_play = {*tonight, *known.named(question, tonight)}
    for phrasing in known.retriever.candidates(question):
        entry = phrasing.entry
        own = known.pages_of(entry)
        needed = known.about(phrasing) if tonight and question.form is not Form.FRAGMENT else own
        if any(other.name in page.bans or page.name in other.bans for page in needed for other in in_play):
            continue
        if (not tonight or in_play.issuperset(needed)) and (
            match := known.retriever.hold(question, phrasing, own)
        ):
            off = UNNAMED * (bool(own) and in_play.isdisjoint(own)) + 0.1 * len(set(own) - in_play)
            off += UNNAMED * 1.5 * (polarity.only_pieces(question, known.words) and not entry.text)
            off += UNDECIDED * (question.form is Form.AMOUNT and match.phrasing.gives == YES)
            off += 0.2 * (bool(question.given) and match.phrasing.gives == ABOUT)
            if match.phrasing.gives == NUMBER and not polarity.same_unit(question, match):
                off += UNDECIDED
            yield match.gain - match.loss - _MISFITS[question.form][match.phrasing.gives] - off, match


def _reply(question: Question, match: Match, tonight: Sequence[Expansion], box: Readings) -> Reply | None:
    known, entry = knowledge(), match.phrasing.entry
    pages = dict.fromkeys([*tonight, *known.named(question, tonight), *known.pages_of(entry)])
    trial = Trial(question, known.words, list(pages), box)
    if entry.text:
        answer = match.phrasing.answer
        return None if outdated(entry, answer, trial) else written(entry, answer, trial)
    reply, gives = computation(entry.name)(trial, *match.filled), match.phrasing.gives
    return reply and replace(
        reply, holds=reply.holds if gives == YES else None, number=reply.number if gives == NUMBER else None
    )


def _worded(entry: Entry, text: str, verdict: bool | None) -> str:
    """A ruling's own Yes or No belongs to its title, so it stands alone only if it fits this question too."""
    lead = {True: "Yes. ", False: "No. ", None: ""}[verdict]
    if not (own := re.match(r"(Yes|No|Not)\b(?=[.,:]| if| in| as| by| unless)", text)):
        return lead + text
    if verdict is (own[1] == "Yes"):
        return text
    return f'{lead}To "{entry.title}" our answer is: {text}'


def _typed(words: Sequence[str]) -> str:
    typed = re.sub(r" (?=[,.])|[ .]+$", "", re.sub(r"([0-9]+) \$", r"$\1", " ".join(words)))
    return re.sub(r"\bi\b", "I", re.sub(r"(?:^|\. )\w", lambda start: start[0].upper(), typed)) + "?"


def _standing(rules: Sequence[Rule], box: Readings) -> str:
    """The weakest. A value from the user's box is as good as the book."""
    ours = [rule.standing for rule in rules if rule.id not in box]
    if len(ours) < len(rules) and set(ours) <= {Standing.BOOK}:
        return YOUR_BOX
    return max(ours, key=list(Standing).index, default=Standing.ASSUMED).value


def _answer(words: Sequence[str], question: Question, match: Match, reply: Reply, box: Readings) -> Answer:
    verdict, number = polarity.verdict(question, match, reply), polarity.amount(question, match, reply.number)
    entry, known = match.phrasing.entry, knowledge().rules
    alike = entry.text and verdict in (None, reply.holds) and not (question.numbers or question.negated)
    rules = [known[id] for id in dict.fromkeys(reply.rules) if id in known]
    shown = reply.holds if question.form is Form.FRAGMENT and alike else verdict
    return Answer(
        match.phrasing.text if alike else _typed(words),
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
    return question.form is Form.FRAGMENT or match.phrasing.gives != YES


@dataclass(frozen=True)
class Option:
    """A possible answer, and what speaks for it."""

    question: Question
    match: Match
    text: str  # the entry's, without this question's Yes or No
    answer: Answer
    settles: bool  # it is of the sort that was asked for
    features: evidence.Features

    @property
    def outcome(self) -> str | int:
        """Options that agree support each other."""
        said = self.answer.verdict or self.answer.number
        return self.match.phrasing.entry.name if said is None or self.question.form is Form.OPEN else said


Scored = list[tuple[float, Question, Match]]


def matches(questions: Sequence[Question], tonight: Sequence[Expansion]) -> Scored:
    """In any sense of the question, best first. The sense that leaves the least unexplained is favoured."""
    weight = knowledge().words.weight
    said = [sum(map(weight, set(question.terms))) for question in questions]
    each = (
        (score - total + said[0], question, match)
        for question, total in zip(questions, said, strict=True)
        for score, match in ranked(question, tonight)
    )
    return sorted(each, key=lambda scored: -scored[0])


def options(
    words: Sequence[str],
    questions: Sequence[Question],
    scored: Scored,
    tonight: Sequence[Expansion],
    box: Readings,
) -> Iterator[Option]:
    seen: set[int] = set()
    for score, question, match in scored:
        if match.astray or match.share < TO_WEIGH or match.phrasing.line in seen:
            continue
        if not (reply := _reply(question, match, tonight, box)):
            continue
        seen.add(match.phrasing.line)
        answer = _answer(words, question, match, reply, box)
        settles = _fulfils(question, match, reply, answer)
        features = {
            **evidence.features(" ".join(words), question, match, reply.holds, settles),
            "score": (score - scored[0][0]) / PIECE,
            "another sense": question is not questions[0],
        }
        yield Option(question, match, reply.text, answer, settles, features)
        if len(seen) == WEIGHED:
            return


def _unsettled(words: Sequence[str], option: Option) -> Option:
    entry = option.match.phrasing.entry
    text = _worded(entry, option.text, None)
    return replace(
        option, answer=replace(option.answer, question=_typed(words), text=text, verdict=None, number=None)
    )


def choose(words: Sequence[str], weighed: Sequence[Option]) -> Option | None:
    """The likeliest answer, if it is likely enough; or else the closest entry's words, with no verdict."""
    worked = {
        o.match.phrasing.entry.name: o.match.share for o in reversed(weighed) if o.answer.number is not None
    }
    weighed = [  # an entry that has the number need not be quoted without it
        o
        for o in weighed
        if o.question.form is not Form.AMOUNT or worked.get(str(o.outcome), 0) < o.match.share - 0.05
    ]
    chances = evidence.chances([option.features for option in weighed])
    likeliest = sorted(zip(chances, weighed, strict=True), key=lambda pair: -pair[0])
    totals: dict[str | int, float] = defaultdict(float)
    for chance, option in likeliest:
        totals[option.outcome] += chance * option.settles
    for _, option in likeliest:
        in_words = option.outcome == option.match.phrasing.entry.name
        if option.settles and totals[option.outcome] >= max(LIKELY if in_words else SURE, *totals.values()):
            return option
    close = (
        o
        for o in weighed
        if o.match.phrasing.entry.text
        and o.match.share >= (TO_SHOW if o.question.form is Form.FRAGMENT else TO_QUOTE)
    )
    return next((_unsettled(words, option) for option in close), None)


def senses(text: str) -> tuple[list[str], list[Question]]:
    """The words with their spelling mended, and the question in each sense of its ambiguous words."""
    vocabulary = knowledge().words
    words = vocabulary.mended(text)
    return words, [understand(read, vocabulary) for read in vocabulary.readings(words)]


def _find(text: str, tonight: Sequence[Expansion], box: Readings) -> Finding:
    words, questions = senses(text)
    if lacked := next((term for term in questions[0].terms if term.startswith(LACKING)), None):
        return Finding(tuple(words), questions[0], lacking=lacked.removeprefix(LACKING))
    scored = matches(questions, tonight)
    nearest: dict[str, Match] = {}
    for _, _, match in scored:
        if match.phrasing.entry.text and match.gain >= IDEA:
            nearest.setdefault(match.phrasing.entry.name, match)
    chosen = choose(words, list(options(words, questions, scored, tonight, box)))
    question = chosen.question if chosen else questions[0]
    off = tuple(page for page in knowledge().named(question, tonight) if tonight and page not in tonight)
    found = Finding(tuple(words), question, nearest=tuple(nearest.values()), switched_off=off)
    return (
        replace(found, answer=chosen.answer, entry=chosen.match.phrasing.entry, text=chosen.text)
        if chosen
        else found
    )


def find(text: str, tonight: Sequence[Expansion] = (), box: Readings | None = None) -> Finding:
    """With no expansions given, a question is about the base game and those that it names.

    If one of tonight's expansions changes the rule that was found, the question is asked again with its name.
    """
    known, found = knowledge(), _find(text, tonight, box or {})
    if not (tonight and found.entry and found.answer):
        return found
    for entry in known.entries.values():
        if found.entry.name in entry.changes and set(pages := known.pages_of(entry)) <= set(tonight):
            again = _find(f"{text.rstrip(' ?')} with {pages[0].name}?", tonight, box or {})
            if again.answer and again.entry and known.pages_of(again.entry):
                return replace(again, words=found.words)
            exception = written(entry, ABOUT, Trial(found.question, known.words, tonight, box or {}))
            rules = tuple(dict.fromkeys([*found.answer.rules, *exception.rules]))
            both = f"{found.text} But {pages[0].title} changes this. {exception.text}"
            standing = _standing([known.rules[id] for id in rules], box or {})
            return replace(found, answer=Answer(_typed(found.words), both, None, None, rules, standing))
    return found
