"""The commands. Each takes the game's name, perhaps with words after it, and more words and flags as keywords."""

from __future__ import annotations

import os
import time
import warnings
from collections.abc import Generator, Iterable, Iterator
from typing import Any, Optional, Union

from ._call import BAD_INPUT, TIMED_OUT, Call, Progress
from ._labels import Labels, is_collection, is_graph
from ._program import Error, Json
from ._result import Picture, Result, picture_of
from ._words import ON_THE_BOARD, Words, settled


def _split(game: str) -> list[str]:
    if not isinstance(game, str):
        raise Error(f'the first argument names a game, such as "makerbreaker", and {game!r:.80} does not')
    return game.split()


def _results(call: Call, words: Words, board: Any) -> list[Result]:
    results = [Result(fields, board, words.labels, words.goals) for fields in call.objects()]
    call.finish(expected=call.code == TIMED_OUT and any(r.fields["winner"] == "unknown" for r in results))
    return results


def solve(game: str, /, *, progress: Progress = None, **arguments: Any) -> Result:
    """Says who wins, with a best first move. After a timeout the winner is None.

    >>> solve("makerbreaker", goal="connected", first="maker", board=[("a", "b")]).best
    ('a', 'b')
    """
    words = Words(arguments)
    return _results(Call("solve", _split(game), words, progress), words, arguments.get("board"))[0]


def verify(path: Union[str, os.PathLike[str]], /, *, progress: Progress = None, **arguments: Any) -> Result:
    """Checks a certificate that solve(proof=path) wrote, and returns its claim. One that is refused raises Error.

    For a game with goals in Python, pass them again as goal= and goal2=, with the board if they use its labels.
    """
    lent = Words({key: arguments.pop(key, None) for key in ("goal", "goal2", "board")})
    words = Words(arguments)
    words.labels, words.goals = lent.labels, lent.goals
    return _results(Call("verify", [os.fspath(path)], words, progress), words, None)[0]


def draw(game: Union[str, Result], /, *, progress: Progress = None, **arguments: Any) -> Picture:
    """Draws a game of best play, or the line of a result, as SVG or with format="tikz" or "dot"."""
    if isinstance(game, Result):
        return game.draw(**arguments)
    words = Words(arguments)
    return picture_of(Call("draw", _split(game), words, progress, json=False))


def sweep(game: str, /, *, progress: Progress = None, **arguments: Any) -> list[Result]:
    """Solves every combination of the values that are given as a list, a range or "A..B".

    The attribute case of each result has those values.

    >>> [(r.case["n"], r.winner) for r in sweep("makerbreaker", goal="connected", n=range(3, 5))]
    [(3, 'Breaker'), (4, 'Maker')]
    """
    arguments = {key: settled(value) for key, value in arguments.items()}
    if "format" in arguments:
        raise Error("sweep returns results, and takes no format; the command line writes tables")
    axes = {key: list(value) for key, value in arguments.items() if _is_axis(key, value)}
    if not all(axes.values()):
        return []
    if not all(isinstance(board, str) for board in axes.get("board", ())):
        # Each of these boards has labels of its own.
        results = []
        for board in axes["board"]:
            for result in sweep(game, progress=progress, **{**arguments, "board": board}):
                result.case = {"board": board, **(result.case or {})}
                results.append(result)
        return results
    words = Words({key: value for key, value in arguments.items() if key not in axes})
    for key, values in axes.items():
        for value in values:
            words.add(key, value)
    board = None if "board" in axes else arguments.get("board")
    results = _results(Call("sweep", _split(game), words, progress), words, board)
    for result in results:  # the program lists only the keys that vary
        result.case = {**{key: values[0] for key, values in axes.items()}, **(result.case or {})}
    return results


def _is_axis(key: str, value: Any) -> bool:
    """Whether a value lists several, and is not itself a graph, a family of sets or a pair."""
    if key in ON_THE_BOARD:
        return isinstance(value, (list, tuple)) and bool(value) and key != "claimed" and all(
            isinstance(item, (str, bytes)) or is_graph(item) for item in value)
    if key == "names" or key == "bias" and isinstance(value, tuple):
        return False
    return is_collection(value) and not is_graph(value)


class Census(Iterator[Result]):
    """The results of a census as they come. Once they have run out, summary has the JSON of its summary."""

    def __init__(self, results: Generator[Result, None, None], summary: Json) -> None:
        self._results, self.summary = results, summary

    def __next__(self) -> Result:
        return next(self._results)

    def close(self) -> None:
        """Stops the search. Dropping the census does so too."""
        self._results.close()


def census(game: str, /, boards: Iterable[Any], *, progress: Progress = None, **arguments: Any) -> Census:
    """Solves the game on each board, in order and on all cores. The boards are read as they are needed.

    The attribute board of a result is the caller's own. A board that the game refuses gives a result with error.

    >>> [r.winner for r in census("makerbreaker", ["K3", "K4"], goal="connected")]
    ['Breaker', 'Maker']
    """
    if not is_collection(boards) or is_graph(boards):
        raise Error("census takes a list or an iterator of boards; for one board there is solve")
    owned = {key: settled(arguments.pop(key)) for key in ("start", "claimed") if key in arguments}
    words = Words(arguments)
    call = Call("census", _split(game), words, progress)
    return Census(_census(call, words, _Feed(call, iter(boards), owned, one_by_one=bool(words.goals))), call.summary)


def _census(call: Call, words: Words, feed: _Feed) -> Generator[Result, None, None]:
    for fields in call.objects(feed.next_boards):
        board, labels = feed.sent.pop(fields.get("skipped") or fields.pop("number"))
        if "skipped" not in fields:
            yield Result(fields, board, labels, words.goals)
    refused = call.summary.get("bad", 0)
    call.finish(expected=bool(call.summary) and call.code in (BAD_INPUT, TIMED_OUT))
    if feed.failure:
        call.summary.clear()  # since it is not of all the boards
        raise feed.failure
    if refused:
        warnings.warn(f"the game refused {refused} of the boards; their results have the error", stacklevel=3)


class _Feed:
    """Hands the boards of a census to the program, and keeps each until its result comes."""

    def __init__(self, call: Call, boards: Iterator[Any], owned: Json, one_by_one: bool) -> None:
        self._call, self._boards, self._owned = call, boards, owned
        self._batch, self._count = 1 if one_by_one else 256, 0
        self.sent: dict[int, tuple[Any, Optional[Labels]]] = {}
        self.failure: Optional[Exception] = None  # which waits for the results of the boards before it

    def next_boards(self) -> list[Json]:
        """Returns what the iterator gives within a moment, and nothing only at its end."""
        batch: list[Json] = []
        until = time.monotonic() + 0.02
        try:
            for board in () if self.failure else self._boards:
                if not isinstance(board, (str, bytes)) or board.strip()[:1] not in ("", "#", b"", b"#"):
                    batch.append(self._spell(board))
                if len(batch) == self._batch or batch and time.monotonic() > until:
                    break
        except Exception as failure:
            self.failure = failure
        return batch

    def _spell(self, board: Any) -> Json:
        words = Words({"board": board, **self._owned})
        before, now = self._call.labels, words.labels
        self._call.labels, self._count = now, self._count + 1
        self.sent[self._count] = board, now
        return {
            "words": [f"{option['key']}={option['value']}" for option in words.options],
            "relabelled": self._batch == 1 and _foreign(before) != _foreign(now),
        }


def _foreign(labels: Optional[Labels]) -> object:
    """The labels, unless they are the numbers from 0."""
    return labels.labels if labels and labels.labels != list(range(len(labels.labels))) else None
