"""Compiles the program into the package. That needs Go, and the clone around this folder."""

import os
import subprocess
from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.build_py import build_py

try:
    from setuptools.command.bdist_wheel import bdist_wheel
except ImportError:  # before setuptools 70.1
    from wheel.bdist_wheel import bdist_wheel


class BuildWithProgram(build_py):
    def run(self) -> None:
        super().run()
        folder = Path(self.build_lib, "graphgames", "bin").resolve()
        subprocess.run(
            ["go", "build", "-trimpath", "-ldflags=-s -w", "-o", f"{folder}{os.sep}", "../graphgames"],
            env={**os.environ, "CGO_ENABLED": "0"}, check=True,
        )


class WithProgram(Distribution):
    def has_ext_modules(self) -> bool:
        """The wheel is for one platform."""
        return True


class WheelForAnyPython(bdist_wheel):
    def get_tag(self) -> tuple[str, str, str]:
        return "py3", "none", super().get_tag()[2]


setup(distclass=WithProgram, cmdclass={"build_py": BuildWithProgram, "bdist_wheel": WheelForAnyPython})
