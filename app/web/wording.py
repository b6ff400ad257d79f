"""The library's messages for a player who has no command line, and who never wrote an expression."""

from __future__ import annotations

import re

_COMMAND_LINE = re.compile(r"(?<![\w'\"-])--[a-z]{2}|'clinic [a-z]+\b")
_REWORDED = {
    "--time-limit": "time limit",
    "the first objective": "the aim",
    "; 'clinic play --hint' assumes none": "; a hint assumes none",
    " List those on offer under 'bonus tiles'.": "",
    "'step: actions' would": "with Actions as the next step, it could",
    "use 'clinic prove'": "Prove does that",
    "'require' is for searches; 'clinic check' tests only 'expect'": "Check does not test what is required",
}
_CONDITIONS = {
    r"\bnot card_met\b|\bcard_met ==? [fF]alse\b": "the card is missed",
    r"(?<!')\bcard_met\b(?: ==? [tT]rue\b)?": "the card is met",
    r"\bnot goal_met\b|\bgoal_met ==? [fF]alse\b": "the goal is missed",
    r"(?<!')\bgoal_met\b(?: ==? [tT]rue\b)?": "the goal is met",
    r" >= ": " at least ",
    r" <= ": " at most ",
    r" == ": " is ",
    r"(?<=[a-z])_(?=[a-z]+\b(?![('_]))": " ",
}


def in_words(text: str) -> str:
    """'working_rooms >= 3' reads 'working rooms at least 3'. A name in quotes is a key to type, and stays."""
    for pattern, words in _CONDITIONS.items():
        text = re.sub(pattern, words, text)
    return text


def without_commands(text: str) -> str:
    """A sentence that still sends the reader to a flag or a command is left out."""
    for words, others in _REWORDED.items():
        text = text.replace(words, others)
    return " ".join(part for part in re.split(r"(?<=\.) ", text) if not _COMMAND_LINE.search(part))


def for_the_page(texts: list[str]) -> list[str]:
    return [in_words(kept) for text in texts if (kept := without_commands(text))]
