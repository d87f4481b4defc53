"""Runs one command: it passes on the output, answers the questions, and shows the progress."""

from __future__ import annotations

import json
import re
import sys
import time
import warnings
from collections.abc import Callable, Generator, Sequence
from typing import Optional, Union

from ._goal import answer, declaration_of
from ._program import Error, Json, borrow
from ._words import Words

Progress = Union[None, bool, Callable[[str], object]]

BAD_INPUT, TIMED_OUT = 2, 3  # exit codes


class Call:
    """One command of the program."""

    def __init__(self, command: str, args: Sequence[str], words: Words, progress: Progress, json: bool = True) -> None:
        self.labels = words.labels
        self.summary: Json = {}
        self.code = 0
        self._goals, self._notes = words.goals, list[str]()
        self._status = StatusLine(progress)
        self._patience = 70 if any(option["key"] == "checkpoint" for option in words.options) else 2
        self._request = {
            "command": command, "flags": ["-json"] if json else [], "args": args, "options": words.options,
            "goals": [declaration_of(goal) for goal in words.goals.values()],
        }

    def output(self, boards: Optional[Callable[[], list[Json]]] = None) -> Generator[str, None, None]:
        """Yields the output in whole lines. Goals are called here, on the caller's own thread."""
        with borrow(self._patience) as program, self._status:
            program.send(self._request)
            while True:
                message = program.receive()
                if "goal" in message:
                    holds = answer(self._goals[message["goal"]], message, self.labels)
                    program.send({"reply": message["ask"], "holds": holds})
                elif "ask" in message:
                    program.send({"reply": message["ask"], "boards": boards() if boards else []})
                elif "stdout" in message:
                    self._status.clear()
                    yield message["stdout"]
                elif "stderr" in message:
                    self._take_note(message["stderr"])
                elif "status" in message:
                    self._status.show(message["status"])
                elif "exit" in message:
                    self.code = message["exit"]
                    return

    def objects(self, boards: Optional[Callable[[], list[Json]]] = None) -> Generator[Json, None, None]:
        for lines in self.output(boards):
            yield from map(json.loads, lines.split("\n")[:-1])

    def _take_note(self, text: str) -> None:
        if text.startswith("{"):
            self.summary.update(json.loads(text))
            return
        if self._notes and self._notes[-1].startswith("line "):
            self._notes.pop()  # it was about a board of a census, whose result has the same error
        self._notes.append(re.sub(r"(?m)^graphgames: (note: )?", "", text).strip())

    def finish(self, expected: bool = False) -> None:
        """Gives the program's notes as warnings, and raises its error unless the results show that already."""
        error = self._notes.pop() if self.code and self._notes else f"exit code {self.code}"
        for note in self._notes:
            warnings.warn(note, stacklevel=4)
        if self.code and not expected:
            raise Error(error)


class StatusLine:
    """Shows the program's status line once a call has taken a second, on a terminal or in a notebook."""

    def __init__(self, progress: Progress) -> None:
        if progress is None:
            progress = "ipykernel" in sys.modules or bool(sys.stderr and sys.stderr.isatty())
        self._progress, self._width, self._due = progress, 0, time.monotonic() + 1

    def show(self, text: str) -> None:
        if callable(self._progress):
            if text:
                self._progress(text)
        elif self._progress and text and time.monotonic() >= self._due:
            text = text[:79]  # a line that wraps cannot be replaced
            print(f"\r{text:{self._width}}", end="", file=sys.stderr, flush=True)
            self._width, self._due = len(text), time.monotonic() + 0.25

    def clear(self) -> None:
        if self._width:
            print(f"\r{'':{self._width}}\r", end="", file=sys.stderr, flush=True)
            self._width = 0

    def __enter__(self) -> None:
        pass

    def __exit__(self, *exception: object) -> None:
        self.clear()
