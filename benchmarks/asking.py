"""Rules questions: how often the first answer is right, and how often its verdict or number is wrong.

An answer is right if it meets the question's label and, where the label lists rules, cites one of them.
`--held-out` scores the questions that nothing was tuned on. `--methods` compares ways of matching.
`--fit` writes the weights anew, from all questions but the held-out ones.
"""

from __future__ import annotations

import argparse
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

import asking_weights
import yaml
from measuring import table, timed
from rapidfuzz import fuzz, process

import clinic_solver
from clinic_solver.questions.asking.answering import find, knowledge
from clinic_solver.questions.asking.grammar import understand
from clinic_solver.questions.asking.retrieval import Bm25, Phrasing
from clinic_solver.questions.asking.trial import Trial
from clinic_solver.questions.asking.vocabulary import stem, words_of
from clinic_solver.questions.asking.written import written

RENAMED = {"admin.last-round": "last-admin"}  # the labels keep the ids that they were written with
DEVELOPMENT = ("dev", "own", "varied")
Label = Mapping[str, Any]
Said = Mapping[str, Any]  # `verdict`, `number`, `text`, `rules` and `lacking`, where given


def labels(name: str) -> list[Label]:
    text = Path(__file__).with_name("questions").joinpath(f"{name}.yaml").read_text("utf-8")
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def judged(label: Label, said: Said) -> tuple[bool, bool, bool]:
    """Whether the label is met; whether a listed rule is cited too; whether a verdict or number is wrong."""
    given = {field: said.get(field) for field in ("verdict", "number") if said.get(field) is not None}
    if "lacking" in label or "none" in label:
        met = "text" not in said and ("none" in label or bool(said.get("lacking")))
        return met, met, bool(given)
    if "says" in label:
        met = all(any(words in said.get("text", "").lower() for words in group) for group in label["says"])
        wrong = False
    else:
        field = "verdict" if "verdict" in label else "number"
        met, wrong = given.get(field) == label[field], given.get(field, label[field]) != label[field]
    cited = not label.get("rules") or any(
        RENAMED.get(id, id) in said.get("rules", ()) for id in label["rules"]
    )
    return met, met and cited, wrong


def product(question: str) -> Said:
    result = clinic_solver.ask(question).to_json()
    return result["answer"] or {"lacking": result["lacking"]}


def without_examples(question: str) -> Said:
    """The same answer, several times as fast."""
    found = find(question)
    return vars(found.answer) if found.answer else {"lacking": found.lacking}


def fit() -> None:
    data = []
    for label in (label for name in DEVELOPMENT for label in labels(name) if "lacking" not in label):
        options = asking_weights.weighed(label["q"])
        data += asking_weights.cases(label, options, [judged(label, vars(o.answer)) for o in options])
    asking_weights.save(asking_weights.fit(data))


def baselines() -> Iterator[tuple[str, Callable[[str], Said]]]:
    """Each gives the stored answer of the phrasing that it ranks first. All know the lacking modules."""
    known = knowledge()
    words, retriever = known.words, known.retriever
    each = [p for number in range(len(retriever.asked)) for p in retriever.phrasings(number) if p.entry.text]
    texts = [phrasing.text.lower() for phrasing in each]
    by_stem = Bm25(map(stem, words_of(text)) for text in texts)
    by_term = Bm25(phrasing.question.terms for phrasing in each)

    def answering(first: Callable[[str, tuple[str, ...]], list[int]]) -> Callable[[str], Said]:
        def answer(text: str) -> Said:
            question = understand(words.readings(words.mended(text))[0], words)
            if any(term.startswith("lacking:") for term in question.terms):
                return {"lacking": True}
            found: list[Phrasing] = [each[number] for number in first(text, question.terms)]
            if not found:
                return {}
            entry = found[0].entry
            reply = written(entry, found[0].answer, Trial(question, words, known.pages_of(entry), {}))
            return {**vars(reply), "verdict": {True: "yes", False: "no", None: None}[reply.holds]}

        return answer

    def fuzzy(text: str, _: tuple[str, ...]) -> list[int]:
        return [
            at for _, _, at in process.extract(text.lower(), texts, scorer=fuzz.token_sort_ratio, limit=1)
        ]

    yield "RapidFuzz on the words", answering(fuzzy)
    yield (
        "BM25 on stems",
        answering(lambda text, _: by_stem.search(dict.fromkeys(map(stem, words_of(text)), 1.0), 1)),
    )
    yield "BM25 on terms", answering(lambda _, terms: by_term.search(dict.fromkeys(terms, 1.0), 1))


def row(name: str, questions: list[Label], method: Callable[[str], Said], failures: bool) -> list[object]:
    seconds, answers = timed(lambda: [method(label["q"]) for label in questions])
    marks = [judged(label, said) for label, said in zip(questions, answers, strict=True)]
    for label, said, (_, right, _) in zip(questions, answers, marks, strict=True):
        if failures and not right:
            print(f"{label}\n    {said}")
    met, right, wrong = (
        f"{sum(column)} ({sum(column) / len(marks):.1%})" for column in zip(*marks, strict=True)
    )
    return [name, len(questions), right, met, wrong, f"{1000 * seconds / len(questions):.0f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for flag in ("--quick", "--held-out", "--methods", "--failures", "--fit"):
        parser.add_argument(flag, action="store_true")
    given = parser.parse_args()
    if given.fit:
        fit()
        return
    most = 10 if given.quick else None
    names = ["test"] if given.held_out else ["dev"] if given.methods else DEVELOPMENT
    ours = product if given.held_out or given.methods else without_examples
    rows = [row(name, labels(name)[:most], ours, given.failures) for name in names]
    if given.methods:
        rows += [row(name, labels(names[0])[:most], method, False) for name, method in baselines()]
    table(("Questions or method", "Asked", "Right", "Label met", "Wrong verdict or number", "ms each"), rows)


if __name__ == "__main__":
    main()
