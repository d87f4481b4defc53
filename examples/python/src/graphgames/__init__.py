"""Solve two-player games on graphs exactly.

    >>> import graphgames as gg
    >>> gg.solve("makerbreaker", goal="triangle", first="maker", n=5).winner
    'Maker'

The games are played by the program graphgames, and its game words and flags are keyword arguments here.
"""

from ._commands import Census, census, draw, solve, sweep, verify
from ._goal import Goal
from ._program import Error
from ._result import Picture, Result

__all__ = ["Census", "Error", "Goal", "Picture", "Result", "census", "draw", "solve", "sweep", "verify"]
