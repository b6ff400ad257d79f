"""A scanner against the secretary in its hub."""

from support import legal, refusal


def test_a_secretary_whom_a_new_scanner_displaces_has_until_the_end_of_move():
    text = """
        expansions: [medical scanner, secretaries]
        rules: {scanner-secretary: b}
        done: [build]
        clinic: {A1: "psychiatry hub, medical scanner, secretary", C1: cardiology hub}
    """
    assert legal(text + "    play: [move secretary to C1]").values["time"] == 2
    assert refusal(text) == "no-seat"
