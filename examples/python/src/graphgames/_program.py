"""Starts, keeps and stops the program. The Go package examples/internal/pipe has the protocol."""

from __future__ import annotations

import atexit
import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

Json = dict[str, Any]

VERSION = 1


class Error(Exception):
    """Bad input, a certificate that is refused, or a program that has failed."""


class Setting(NamedTuple):
    """What a running program was started with. Once any of it has changed, another is started."""

    path: str
    modified: int
    folder: str

    @staticmethod
    def now() -> Setting:
        named = os.environ.get("GRAPHGAMES")
        path = shutil.which(named or "graphgames", path=None if named else Path(__file__).with_name("bin"))
        if path is None:
            raise Error(f"GRAPHGAMES={named} is no program" if named else
                        "this copy of the package has no program: install its wheel, or set GRAPHGAMES")
        return Setting(path, os.stat(path).st_mtime_ns, os.getcwd())


class Program:
    """One process of the program, which carries out one command at a time."""

    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self._stderr = tempfile.TemporaryFile()
        try:
            # In a session of its own the program misses the terminal's Ctrl-C, which is Python's to handle.
            self._process = subprocess.Popen(
                [setting.path, "pipe"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self._stderr,
                start_new_session=True, creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except OSError as cause:
            self._stderr.close()
            raise Error(f"cannot start {setting.path}: {cause.strerror}") from cause
        assert self._process.stdin and self._process.stdout
        self._stdin, self._stdout = self._process.stdin, self._process.stdout
        _running.add(self)

    def is_alive(self) -> bool:
        return self._process.poll() is None

    def send(self, message: Json) -> None:
        with suppress(OSError):  # the program has died, which the next receive reports
            self._stdin.write(json.dumps(message).encode() + b"\n")
            self._stdin.flush()

    def receive(self) -> Json:
        line = self._stdout.readline()
        if not line.endswith(b"\n"):
            raise self._death()
        try:
            message: Json = json.loads(line)
        except ValueError:
            message = {}
        if not isinstance(message, dict) or not message:
            raise Error(f"{self.setting.path} wrote {line[:200]!r}, which is no message of a workbench")
        if message.get("version", VERSION) != VERSION:
            raise Error(f"{self.setting.path} speaks version {message['version']}, and this package {VERSION}")
        return message

    def _death(self) -> Error:
        self._end(patience=2)
        code = self._process.returncode
        self._stderr.seek(0)
        said = self._stderr.read(4000).decode(errors="replace").strip()
        how = f"was killed by signal {-code}" if code < 0 else f"ended with exit code {code}"
        return Error(f"{self.setting.path} {how}" + (f": {said}" if said else ""))

    def _end(self, patience: float) -> None:
        """The end of its input interrupts the program, which then saves its checkpoint and exits."""
        try:
            for stream in self._stdin, self._stdout:
                with suppress(OSError):
                    stream.close()
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(patience)
        finally:
            self.kill()

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def stop(self, patience: float = 2) -> None:
        _running.discard(self)
        with self._stderr:
            self._end(patience)

    def disown(self) -> None:
        """Lets go in a forked Python, whose copies of the pipes would keep the parent's program alive."""
        with open(os.devnull, "r+b") as nothing:
            for stream in self._stdin, self._stdout:
                if not stream.closed:
                    os.dup2(nothing.fileno(), stream.fileno(), inheritable=False)
        self._process.returncode = 0


_running: set[Program] = set()
_idle: list[Program] = []


@contextmanager
def borrow(patience: float) -> Iterator[Program]:
    """Lends the waiting program. A call from another thread, a goal or the loop over a census gets a further one.

    After an exception, Ctrl-C included, the program is in the middle of a command, and so it is stopped.
    It has patience seconds to do that by itself.
    """
    program = _take(Setting.now())
    try:
        yield program
    except BaseException:
        program.stop(patience)
        raise
    _idle.append(program)


def _take(setting: Setting) -> Program:
    while True:
        try:
            program = _idle.pop()
        except IndexError:
            return Program(setting)
        if program.setting == setting and program.is_alive():
            return program
        program.stop()


@atexit.register
def _stop_all() -> None:
    while _idle:
        _idle.pop().stop()
    for program in list(_running):
        program.kill()  # since a thread that is reading from it holds the lock that closing needs


def _disown_all() -> None:
    _idle.clear()
    while _running:
        _running.pop().disown()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_disown_all)
