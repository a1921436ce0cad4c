from itertools import product

from games.logic.setup import Setup, Style
from solver.engine.rules import BULLS_AND_COWS, CLASSIC, Rules


def test_stored_keys_never_change():
    assert Setup(BULLS_AND_COWS).key == "10x4,digits"
    assert Setup(CLASSIC, Style.COLOURS).key == "6x4,colours,repeats"
    everything = Setup(Rules(10, 6, True, leading_zero=False), Style.COLOURS, 12, strict=True)
    assert everything.key == "10x6,colours,repeats,nonzero,limit=12,strict"


def test_every_setup_is_read_back_from_its_key():
    flags = [True, False]
    for repeats, zero, style, limit, strict in product(flags, flags, Style, [None, 1, 99], flags):
        setup = Setup(Rules(10, 5, repeats, zero), style, limit, strict)
        assert Setup.from_key(setup.key) == setup
