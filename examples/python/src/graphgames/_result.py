"""What the commands return."""

from __future__ import annotations

import json
import os
from functools import cached_property
from pathlib import Path
from typing import Any, Optional, Union

from ._call import Call
from ._goal import Goal
from ._labels import Labels, Notation
from ._program import Error, Json
from ._words import Words


class Picture(str):
    """The text of a picture. One in SVG shows itself in a notebook."""

    def save(self, path: Union[str, os.PathLike[str]]) -> None:
        Path(path).write_text(self, encoding="utf-8")

    def _repr_svg_(self) -> Optional[str]:
        return str(self) if self.startswith("<") else None


def picture_of(call: Call) -> Picture:
    text = "".join(call.output())
    call.finish()
    return Picture(text)


class Result:
    """The fields of the program's JSON as attributes, with moves in the caller's labels.

    A field that the program left out is None. So is the winner after a timeout, on a board that was refused, and
    with atleast=. The attribute fields has the JSON as it came.
    """

    winner: Optional[str]
    board: Any = None
    game: Optional[str] = None
    score: Optional[int] = None
    measures: Optional[list[int]] = None
    atleast: Optional[bool] = None
    grundy: Optional[int] = None
    moves: Optional[int] = None
    first: Optional[str] = None
    nodes: Optional[int] = None
    seconds: Optional[float] = None
    certificate: Optional[Json] = None
    case: Optional[Json] = None
    no_game: Optional[str] = None
    error: Optional[str] = None
    positions: Optional[int] = None
    assumes: Optional[list[str]] = None

    def __init__(self, fields: Json, board: Any, labels: Optional[Labels], goals: dict[str, Goal]) -> None:
        self._notation: Json = fields.pop("notation", {})
        self._labels, self._goals, self.fields = labels, goals, fields
        vars(self).update((key, value) for key, value in fields.items() if key not in ("best", "line", "each", "move"))
        self.winner = None if fields.get("winner", "") in ("", "unknown") else fields["winner"]
        if board is not None:
            self.board = board

    def __getattr__(self, name: str) -> Any:
        """Lets type checkers accept the fields that a later program adds."""
        raise AttributeError(f"this result has no field {name!r}")

    @cached_property
    def _reader(self) -> Notation:
        return Notation(self._notation, self._labels)

    @cached_property
    def best(self) -> Any:
        """A best first move: a vertex or point, an edge as a pair, an offer as a tuple, or a word such as "pass"."""
        return self._reader.read(self.fields["best"]) if "best" in self.fields else None

    @cached_property
    def move(self) -> Any:
        """The first move, in an item of each."""
        return self._reader.read(self.fields["move"]) if "move" in self.fields else None

    @cached_property
    def line(self) -> list[Any]:
        """A whole game in which every move keeps the value."""
        return [self._reader.read(move) for move in self.fields.get("line", ())]

    @cached_property
    def each(self) -> list[Result]:
        """With each=True, the result after every first move."""
        notation = {key: value for key, value in self._notation.items() if key != "words"}
        return [Result({**item, "notation": notation}, None, self._labels, {}) for item in self.fields.get("each", ())]

    def draw(self, **flags: Any) -> Picture:
        """Draws the line, without a further search. The flags are format, layout and title."""
        if "words" not in self._notation:
            raise Error("this result has no game to draw")
        words = Words({"title": self._verdict(), "line": json.dumps(self.fields.get("line", [])), **flags})
        words.labels, words.goals = self._labels, self._goals
        return picture_of(Call("draw", self._notation["words"], words, progress=False, json=False))

    def _verdict(self) -> str:
        if self.score is not None:
            return f"score {self.score}"
        if self.atleast is not None:
            return f"the score is {'' if self.atleast else 'not '}reached"
        if self.winner in (None, "draw"):
            return self.winner or "unknown"
        return f"{self.winner} wins" + (f" in {self.moves}" if self.moves else "")

    def _repr_svg_(self) -> Optional[str]:
        try:
            return str(self.draw()) if self.line else None
        except Error:  # not every game can be drawn, and a notebook then shows the text
            return None

    def __repr__(self) -> str:
        shown = (key for key in {**self.fields, "winner": None} if key not in ("line", "each", "nodes", "seconds"))
        return f"Result({', '.join(f'{key}={getattr(self, key)!r}' for key in shown)})"
