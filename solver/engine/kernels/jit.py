"""How kernels are compiled, and the array types that they take."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numba.extending import intrinsic
from numpy.typing import NDArray

Bytes: TypeAlias = NDArray[np.uint8]
Ids: TypeAlias = NDArray[np.int32]
Ints: TypeAlias = NDArray[np.int64]

F = TypeVar("F", bound=Callable[..., Any])

_OPTIONS = {"cache": True, "nogil": True, "error_model": "numpy"}


def kernel(function: F) -> F:
    return cast(F, numba.njit(**_OPTIONS)(function))


def leaf(function: F) -> F:
    """A kernel that allocates nothing, and is inlined into its callers' loops."""
    return cast(F, numba.njit(**_OPTIONS, forceinline=True)(function))


def _popcount(_context: Any, _word: Any) -> Any:
    def emit(_target: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return numba.int64(numba.int64), emit


popcount = cast(Callable[[int], int], intrinsic(_popcount))


def _popcount16(_context: Any, _word: Any) -> Any:
    """A popcount whose result stays 16 bits wide, so that a loop can count many lanes at once."""
    _signature, emit = _popcount(_context, _word)
    return numba.uint16(numba.uint16), emit


popcount16 = cast(Callable[[int], int], intrinsic(_popcount16))
