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


def kernel(function: F) -> F:
    """Compile a function that may allocate arrays."""
    return cast(F, numba.njit(cache=True, nogil=True, error_model="numpy")(function))


def leaf(function: F) -> F:
    """Compile a function that allocates nothing, and inline it into its callers.

    Without Numba's runtime it does no atomic reference counting on the arrays it is handed,
    which would cost more than the work itself in the innermost loops.
    """
    compile_ = numba.njit(cache=True, nogil=True, error_model="numpy", forceinline=True, _nrt=False)
    return cast(F, compile_(function))


def _popcount(_context: Any, _word: Any) -> Any:
    def emit(_target: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return numba.int64(numba.int64), emit


popcount = cast(Callable[[int], int], intrinsic(_popcount))
