"""Words as players type them, to the terms that entries are indexed by."""

from __future__ import annotations

import gzip
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise, product
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA
from tantivy import Filter, TextAnalyzerBuilder, Tokenizer

from clinic_solver.model.base import BASE
from clinic_solver.model.declarations.expansion import Expansion, slug
from clinic_solver.model.declarations.kinds import PersonKind, Site, TileKind, Zone
from clinic_solver.model.text.words import key, plain
from clinic_solver.scenarios.reading.ruling_entries import read_bundled

MOST_WORDS, LONGEST_WORD, LONGEST_TEXT = 80, 40, 2000
_NOUNS = ("patient", "doctor", "room", "module", "staff", "person", "upkeep", "cost", "bonus", "score")
_BEFORE_A_VERB = frozenset(
    {".", ",", "am", "is", "does", "before", "after", "when", "while", "keep", "than"}
    | {"on", "of", "for", "from", "and", "or", "about"}
)
_ARTICLES = ("a", "an", "the", "my")
PIECE, COMMON, IDEA, OTHER, LIGHT, UNKNOWN = 2.5, 1.0, 1.5, 0.7, 0.4, 0.3  # how much a term says
LACKING, STRANGE = "lacking:", "strange:"
_STEMMER = TextAnalyzerBuilder(Tokenizer.raw()).filter(Filter.stemmer("english")).build()
# Their stems are other words of the game.
_UNSTEMMED = frozenset(
    re.findall(
        r"\w+",
        "orderly building savings times operating elderly presents staffing staffed expenses expense "
        "university used its does has was his rounding rounded supplies utilities timing emergency "
        "opening being bed training correct medication travelator speciality operational initiative "
        "department remaining spared utility solely having doing basically parking assistant exactly "
        "like lowest fixed cleaner limited escalator executive finally nearly quite thinks costly surely ",
    )
)
_PACKAGING = (("modul",), ("event",), ("box",))  # stems
_WORD = re.compile(r"[0-9]+(?:st|nd|rd|th)?|[^\W\d_]+|[$,.]")
_ASKING = r"\b(?:what|how|which|who|where|when|why)\b"
_CONTRACTIONS = (
    (r"[,.] ?(?:right|yeah|yes|no|eh) ?(?:\?|$)", " . correct ."),
    (r"\b(?:is|was)n'?t (it|there)\b", r"is \1"),  # answered as 'Is it...?' is
    (r"\b(?:can't|cant|cannot)\b", "can not"),
    (r"\b(?:won't|wont)\b", "will not"),
    (r"\b(do|does|did|is|are|was|were|has|have|would|should|could|must|need)n'?t\b", r"\1 not"),
    (r"\b(what|who|where|how|when|that|there|it)'?s\b", r"\1 is"),
    (r"^(?:hi|hello|hey|greetings)(?: \w+)?[.,!]|\b(?:many )?thank(?:s| you)\b(?! to)[\w ]*[.!]*$", ""),
    (
        r"\b(is|can|may|must|does) (?:one|a player|players)(?= (?:permitted|allowed|able|ever|legally)\b)",
        r"\1 i",
    ),
    (r"^(?:my|an?|the) (?:opponent|friend|rival)\b(?=.*\b(?:can|may) (?:he|she|they) do that)", "i"),
    (r"^((?:how m|what).*?),? again\W*$", r"\1?"),
    (r"^what if (.*), (?:can|may) (?:i|we)\?$", r"can i \1?"),
    (r"^(?:so|and),? (?=.*\?)", ""),
    # 'The lift costs time?' is a statement put up for a yes or a no.
    (rf"^(?=(?:the|my|an?) (?!\w+ (?:of|for) )(?:\w+ ){{2}})(?!.*{_ASKING})(?=[^.,?]*\?$)", "i think "),
    (r"\bnot counting [\w ]+", ""),
    (r"\b(can|could|may) (i|we|you) play with(?= .* and )", r"\1 \2 combine"),
    (r"\b(cost|price|how much)\b(.*) a (?:second|third|fourth) (?!building|floor|stor)", r"\1\2 another "),
    (r"\ba (?:second|third|fourth) (?!building|floor|stor)(?=.* cost)", "another "),
    (r"\bgive (.{1,30}) the (?:boot|sack)\b", r"fire \1"),
    (r"\blet ((?:an?|my|the|one of my) \w+(?: \w+)?) go(?! (?:to|in|through|up|back|on|out))\b", r"fire \1"),
    (r"\b(much|pay) 4 (?=an? )", r"\1 for "),
    (r"\b(gardens) on (two|three|[23]) sides", r"\2 \1"),
    (r"\bunder the(?= [\w ]+ event)", "during the"),
    (r"\b(the|an|my|in) or\b", r"\1 operating room"),
    (r"\b(two|three|four|[2-4]) of us\b(?= tonight| today| playing|\s*[.,])", r"\1 player"),
    (r"\b(i|we|you) round((?: \w+){1,4}) (up|down)\b", r"\1 round \3\2"),
    (r"\bround( the \w+| it) (up|down)\b", r"round \2\1"),
    (r"\b(?:just |only )?a (?:dollar|buck)\b", "1 $"),
    (r"\bturn((?: \w+){1,3}) into\b", r"\1 turn into"),
    (r"\b([1-4]) ?p\b", r"\1 player"),
    (
        r"\b(?:we'?re|we are|there are|with) (two|three|four|[2-4])\b(?= tonight| today| of us|\s*[.,])",
        r"\1 player",
    ),
    (r"\bi(?:'?m)\b", "i am"),
    (r"\bi'?ve\b", "i have"),
    (r"\bu\b", "you"),
    (r"\bw/o\b", "without"),
    (r"\$ ?([0-9]+)", r"\1 $"),
    (r"[+&]", " and "),
    (r"%", " percent"),
    (r"[;:()]| - ", " , "),
    (r"[?!]", " . "),
)
# Names in files that a question means otherwise.
_NOT_NAMES = frozenset(
    {"or", "entrance", "the entrance", "reserved", "the box", "outside", "pink", "floor 4"}
)


@cache
def _english() -> bytes:
    """pyspellchecker's dictionary as JSON, unparsed: parsing it would take longer than all the rest."""
    return gzip.decompress(files("spellchecker").joinpath("resources", "en.json.gz").read_bytes())


@cache
def stem(word: str) -> str:
    single = word if word in _UNSTEMMED else key(word)
    return single if single in _UNSTEMMED else "".join(_STEMMER.analyze(single))


def _stems(words: Sequence[str]) -> Iterator[str]:
    """'Building' is a verb in 'before building a hub', and a thing in 'a building' and 'building bonus'."""
    for before, word, after in zip([".", *words], words, [*words[1:], "."], strict=False):
        doing = (
            word == "building"
            and before in _BEFORE_A_VERB
            and not after.startswith(("bonus", "scor", "point"))
        )
        yield "build" if doing else stem(word)


def own_words(text: str) -> list[str]:
    """The words of our own text, which has no contractions."""
    return _WORD.findall(text.lower().replace("?", "."))


def words_of(text: str) -> list[str]:
    text = re.sub(r"\bORs?\b", "operating room", plain(text)) if not text.isupper() else text
    text = text.casefold()
    for pattern, written_out in _CONTRACTIONS:
        text = re.sub(pattern, written_out, text)
    return _WORD.findall(text)


def _listed(words: str) -> list[str]:
    return [word.strip() for word in words.split(",")]


class Vocabulary:
    def __init__(self, pages: Sequence[Expansion]) -> None:
        data = read_bundled(Path(__file__).with_name("vocabulary.yaml"))
        self.phrases: dict[tuple[str, ...], tuple[str, ...]] = {}
        self.spellings: dict[str, None] = {}  # every word that is known, the game's own first
        self.weights: dict[str, float] = {}
        self.homes: dict[str, list[Expansion]] = defaultdict(list)  # where each piece is declared
        self.classes: dict[str, set[str]] = defaultdict(set)  # the general terms and slots that cover it
        self.names: dict[str, str] = {}  # a piece's term to its declared name
        self.stems: set[str] = set()
        for page in (BASE, *pages):
            self._declare(page)
        for section, weight in (("pieces", PIECE), ("ideas", IDEA), ("light", LIGHT), ("grammar", 0)):
            for terms, synonyms in data[section].items():
                own = [terms.replace("-", " ")] if weight and " " not in terms and terms != "floor-4" else []
                self._add(terms.split(), [*own, *_listed(synonyms)])
                if " " not in terms:
                    self.weights[terms] = weight
        self._add([], _listed(data["filler"]))
        for module, synonyms in data["lacking"].items():
            self._add([LACKING + module], _listed(synonyms))
        self.weights |= dict.fromkeys(_listed(data["common"]), COMMON)
        self.weights |= {
            "doctor": 2.0,
            "1": OTHER,
            "newborn": LIGHT,
            "any": OTHER,
            "serve": OTHER,
            "rightmost": 1.0,
            "NO": 1.0,
            "MANY": 0.0,
            "ONLY": 0.7,
            "where": 1.0,
            "when": 1.0,
            "who": 1.0,
        }
        self.opposites = [frozenset(_listed(pair)) for pair in data["opposites"]]
        self.modifiers = frozenset(_listed(data["modifiers"]))
        self.deciding = frozenset(_listed(data["deciding"]))
        for general, members in data["kinds"].items():
            for member in _listed(members):
                self.classes[member].add(general)
        for general, slots in {"hub": "ROOM TILE", "room": "ROOM TILE", "module": "TILE"}.items():
            self.classes[general] |= {*slots.split(), "module"} - {general}
        self.classes["special"] |= {"TILE", "module"}
        self.either = {f"{word}?": _listed(terms) for word, terms in data["either"].items()}
        for word in data["either"]:
            self._add([f"{word}?"], [word])
        for page in pages:
            for term in _listed(data["belongs"].get(page.name, "")):
                self.homes[term].append(page)
                self.classes[term] |= {"EXPANSION"} if term == slug(page.name) else set()
        self.near: dict[str, set[str]] = defaultdict(set)
        for group in map(_listed, data["near"]):
            for term in group:
                self.near[term] |= set(group) - {term}
        self.weight = lru_cache(maxsize=4096)(self._weight)
        self._longest = {phrase[0]: len(phrase) for phrase in sorted(filter(None, self.phrases), key=len)}

    def _add(self, terms: Iterable[str], phrases: Iterable[str]) -> None:
        for words in (phrase.replace("-", " ").lower().split() for phrase in phrases):
            self.phrases[tuple(map(stem, words))] = tuple(terms)
            self.spellings |= dict.fromkeys(words)

    def _piece(self, name: str, aliases: Iterable[str], page: Expansion, classes: Iterable[str]) -> None:
        term = "parking-tile" if name == "parking" else slug(name)
        self._add([term], (n for n in (name, *aliases) if n not in _NOT_NAMES or n == name == "entrance"))
        self.weights[term], self.names[term] = PIECE, name
        self.classes[term] |= {*classes, *["EXPANSION"] * (page is not BASE)}
        self.homes[term] += [page] * (page is not BASE and page not in self.homes[term])

    def _declare(self, page: Expansion) -> None:
        for person in page.all(PersonKind):
            roles = {"patient": ["PATIENT"], "staff": ["STAFF", "MEDIC"], "item": ["MEDIC"]}[person.role]
            self._piece(person.name, person.aliases, page, ["PERSON", *roles])
        for tile in (tile for tile in page.all(TileKind) if tile.name != "reserved"):
            classes = ["TILE", *["FITTING"] * (tile.site is Site.FITTING)]
            classes += ["ROOM", "module", "room"] * tile.module + ["special"] * (tile.colour == "special")
            classes += ["ROOM"] * (tile.hosts == ("hub",)) + ["hub"] * bool(tile.service)
            if not (tile.service and page is BASE):  # 'cardiology hub' is a service and a hub
                self._piece(tile.name, tile.aliases, page, classes)
        for zone in (zone for zone in page.all(Zone) if zone.name not in _NOT_NAMES):
            self._piece(zone.name, zone.aliases, page, ["ZONE"])
        titles = [n for n in (page.name, *page.aliases) if tuple(map(stem, n.split())) not in self.phrases]
        if page is not BASE and page.name in titles and page.name not in _NOT_NAMES:
            self._piece(page.name.removeprefix("the "), titles, page, [])

    def learn(self, words: Iterable[str]) -> None:
        """Words of the entries: they are no misspellings, and a question's may be misspellings of them."""
        for word in words:
            self.spellings.setdefault(word)
            self.stems.add(stem(word))
        self.weight.cache_clear()

    def _weight(self, term: str) -> float:
        if term.startswith(STRANGE):
            return OTHER
        return self.weights.get(term, 1.0 if term.isdigit() else OTHER if term in self.stems else UNKNOWN)

    def spelt(self, word: str) -> str:
        """The known word that this is a slip for, or the start of. English stays: a purse is no nurse."""
        if word in self.spellings or len(word) < 3 or not word.isalpha():
            return word
        if stem(word) in self.stems or (stem(word),) in self.phrases:
            return word
        forms = [*self.spellings, *(f"{known}s" for known in self.spellings)]
        close = process.extract(
            word, forms, scorer=OSA.distance, score_cutoff=1 + (len(word) > 6), limit=None
        )
        # Of equally close words, one with the same letters, then one that has only lost a letter.
        close.sort(
            key=lambda hit: (
                hit[1],
                sorted(hit[0]) != sorted(word),
                hit[0][0] != word[0],
                len(hit[0]) <= len(word),
                hit[2],
            )
        )
        found = [
            known for known, _, _ in close if known[0] == word[0] or len(word) > 5 or set(known) == set(word)
        ]
        begun = [known for known in self.spellings if len(word) > 3 and known.startswith(word)]
        found = [known for known in begun if known in self.names] + found + begun
        return found[0] if found and f'"{word}"'.encode() not in _english() else word

    def terms(self, words: Sequence[str]) -> Iterator[str]:
        """A word that stands for no term is its own, by its stem."""
        stems, at = tuple(_stems(words)), 0
        while at < len(stems):
            size = min(self._longest.get(stems[at], 0), len(stems) - at)
            while size and stems[at : at + size] not in self.phrases:
                size -= 1
            found = self.phrases[stems[at : at + size]] if size else stems[at : at + 1]
            yield from found
            at += size or 1
            if (
                found
                and self.homes.get(found[-1])
                and stems[at : at + 1] in _PACKAGING
                and "the" in words[:at]
            ):
                at += 1  # 'the Janitors module', 'the Arson event'

    def mended(self, text: str) -> list[str]:
        return [self.spelt(word[:LONGEST_WORD]) for word in words_of(text[:LONGEST_TEXT])[:MOST_WORDS]]

    def readings(self, words: Sequence[str]) -> list[tuple[str, ...]]:
        """The terms of what a user typed, once for each sense of its ambiguous words."""
        terms = list(self.terms(words))
        things = {stem(word) for before, word in pairwise(words) if before in _ARTICLES}
        for at, (term, after) in enumerate(pairwise([*terms, "."])):
            if (
                term in things
                and self.weight(term) == UNKNOWN
                and after not in _NOUNS
                and self.weight(after) < PIECE
            ):
                terms[at] = STRANGE + term  # 'a dentist' is no mere turn of phrase
        open_words = [term for term in dict.fromkeys(terms) if term in self.either][:3]
        senses = (
            dict(zip(open_words, each, strict=True))
            for each in product(*(self.either[word] for word in open_words))
        )
        return [tuple(sense.get(term, term) for term in terms) for sense in senses]
