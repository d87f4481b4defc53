import doctest
import re
from pathlib import Path

import pytest

import graphgames as gg


def test_the_worked_example(tmp_path, monkeypatch, capsys):
    page = (Path(__file__).parents[3] / "docs" / "python.md").read_text()
    code, output = re.search(r"```python\n(.*?)```\n\n```text\n(.*?)```", page, re.DOTALL).groups()
    monkeypatch.chdir(tmp_path)
    names = {}
    exec(code, names)
    assert capsys.readouterr().out == output
    assert ">hub<" in Path("wheel.svg").read_text()
    assert gg.verify("wheel.proof", goal=names["cycle"]).winner == "Breaker"


@pytest.mark.parametrize("module", [gg, gg._commands])
def test_the_docstrings(module):
    failed, tried = doctest.testmod(module)
    assert tried and not failed
