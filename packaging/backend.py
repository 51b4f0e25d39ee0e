"""Setuptools' build backend, which also asks for mypyc when TIDEGLASS_COMPILE=1."""

import os

from setuptools import build_meta
from setuptools.build_meta import *  # noqa: F403


def get_requires_for_build_wheel(config_settings=None):
    if os.environ.get("TIDEGLASS_COMPILE") == "1":
        # Older versions write to a bytearray 17 times more slowly.
        return ["mypy>=2.5,<3"]
    return build_meta.get_requires_for_build_wheel(config_settings)
