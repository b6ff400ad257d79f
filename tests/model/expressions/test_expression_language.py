import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clinic_solver.model.errors import ScenarioError
from clinic_solver.model.expressions.evaluation import evaluate
from clinic_solver.model.expressions.language import as_number, parse
from clinic_solver.model.expressions.terms import variable


class Names:
    def __init__(self, **values):
        self.values = values

    def name(self, name):
        if name not in self.values:
            raise ScenarioError(f"unknown name {name}", "Use another.")
        return self.values[name]

    def call(self, name, args, keywords):
        if name != "digits":
            raise ScenarioError(f"unknown function {name}", "Use digits.")
        return 10 * sum(as_number(arg) for arg in args) + as_number(keywords.get("units", 0))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 + 2 * 3 - 4 - 1", 2),
        ("-x // 2", -4),
        ("x // -2", -4),
        ("x // (y - 2)", 0),
        ("-$5 + $015", 10),
        ("1 < y < x <= 7", 1),
        ("x > y > 2", 0),
        ("not x == 7 or y == 2 and false", 0),
        ("x and y", 1),
        ("1 if x < 0 else 2 if y < 0 else 3", 3),
        ("(x > 1) + (y > 1) + TRUE", 3),
        ("(x > 9) if y == 2 else (x > 0)", 0),
        ("MIN(x, y, 5) * Max(x, 1) + abs(y - x)", 19),
        ("digits(y, Units=x,)", 27),
        ("y == orange and y < \u201cRed\u201d and white < 'yellow'", 1),
        ("red if x > y else white", 3),
        ("'Operating-Rooms' == \"operating room\" and 'icu' != 'scanner'", 1),
        ("x\u00a0\u2265 7\n and y \u2260 \u22122", 1),
        ("+".join(["x"] * 900), 6300),
    ],
    ids=lambda value: str(value)[:30],
)
def test_known_and_unknown_values_give_the_same_answer(text, expected):
    x, y = variable("x"), variable("y", 0, 3)
    known = parse(text).number(Names(x=7, y=2))
    assert (known, type(known)) == (expected, int)
    assert evaluate(parse(text).number(Names(x=x, y=y)), {x: 7, y: 2}) == expected
    assert evaluate(parse(text).condition(Names(x=x, y=y)), {x: 7, y: 2}) is (expected != 0)


def test_an_expression_lists_what_it_needs_from_a_scope():
    expression = parse("max(Money, count('x', floor=f)) > working rooms + red\n", 4)
    assert expression.names == {"money", "f", "working_rooms"}
    assert expression.calls == {"count"}
    assert (str(expression), expression.line) == ("max(Money, count('x', floor=f)) > working rooms + red", 4)


def test_a_variable_may_be_named_after_a_colour():
    assert parse("red + 'red'").number(Names(red=10)) == 13


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("x / 2", "'//'"),
        ("x = 2", "'=='"),
        ("x // -(0)", "division by zero"),
        ("x * 1.5", "decimal"),
        ("2x", "2 * x"),
        ("2\u00b2", "whole numbers"),
        ("x ** 2", "no powers"),
        ("x > 1 && x < 3", "'and'"),
        ("", "empty"),
        ("(x", "Close the bracket"),
        ("'icu", "quotation"),
        ("x if x", "else"),
        ("x.real", "unexpected '.'"),
        ("__import__('os')", "unknown function"),
        ("1 if true else typo", "unknown name typo"),
        ("'icu' + 1", "'icu'"),
        ("'icu' if x else 'scanner'", "depend on an unknown"),
        ("abs(1, 2)", "one number"),
        ("min(1)", "two or more"),
        ("digits(units=1, units=2)", "twice"),
        ("digits(units=1, 2)", "name=value"),
        ("1" * 10, "9 digits"),
        ("1+" * 1000 + "1", "2000 characters"),
        ("(" * 900 + "1" + ")" * 900, "nesting"),
        ("-" * 900 + "1", "nesting"),
        ("999999999*" * 9 + "9", "60 digits"),
        ("x" + "*999999999" * 100, "60 digits"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_has_a_line_a_cause_and_a_suggestion(text, words):
    with pytest.raises(ScenarioError) as caught:
        parse(text, 12).value(Names(x=variable("x")))
    assert words in str(caught.value)
    assert caught.value.line == 12
    assert caught.value.suggestion


PIECES = "x y 0 7 $3 1. red 'a' \" ( ) ( ) , = == < + - * // / not and or if else min( abs( digits( true \0"


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES.split()), max_size=9).map(" ".join) | st.text(max_size=20))
def test_any_text_gives_a_value_or_a_scenario_error(text):
    x = variable("x")
    try:
        result = parse(text, 3).number(Names(x=x, y=2))
    except ScenarioError as error:
        assert (error.line, bool(error.cause), bool(error.suggestion)) == (3, True, True)
    else:
        assert evaluate(result, {x: -5}) == parse(text).number(Names(x=-5, y=2))
