import doctest

from tests.support.server import ROOT


def test_the_python_in_the_manual_runs_as_it_stands():
    outcome = doctest.testfile(str(ROOT / "docs" / "python.md"), module_relative=False)
    assert (outcome.failed, outcome.attempted > 10) == (0, True)
