"""Four processor instructions that Python cannot express, for use in compiled code.

They are written in LLVM's portable terms, so they work on any processor that Numba supports.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core.cgutils import get_or_insert_function
from numba.extending import intrinsic

_I32, _I64 = ir.IntType(32), ir.IntType(64)
_instruction: Callable[[Callable[..., Any]], Callable[..., Any]] = intrinsic


@_instruction
def count_bits(_typing: Any, bits: Any) -> Any:
    """How many bits are set."""
    return bits(bits), lambda _context, code, _signature, values: code.ctpop(values[0])


@_instruction
def lowest_bit(_typing: Any, bits: Any) -> Any:
    """The position of the lowest bit that is set. There must be one."""
    never_zero = ir.IntType(1)(1)
    return bits(bits), lambda _context, code, _signature, values: code.cttz(values[0], never_zero)


@_instruction
def prefetch(_typing: Any, array: Any, index: Any) -> Any:
    """Start bringing `array[index]` into the cache, and do not wait for it."""

    def emit(context: Any, code: Any, _signature: Any, values: Any) -> Any:
        address = code.gep(context.make_array(array)(context, code, values[0]).data, [values[1]])
        pointer = ir.IntType(8).as_pointer()
        kind = ir.FunctionType(ir.VoidType(), [pointer, _I32, _I32, _I32])
        for_reading, keep_close, is_data = _I32(0), _I32(3), _I32(1)
        function = get_or_insert_function(code.module, kind, "llvm.prefetch.p0")
        code.call(function, [code.bitcast(address, pointer), for_reading, keep_close, is_data])
        return context.get_dummy_value()

    return types.void(array, index), emit


@_instruction
def cells_holding(_typing: Any, letters: Any, letter_bits: Any, neighbours: Any) -> Any:
    """A bit for each cell whose `letter_bits[cell]` is among the low 32 bits of `letters`.

    All the cells are tested at once, in a vector register: 16 or 32 of them, as many as an item
    of `neighbours` has bits. `letter_bits` must be at least that long.
    """
    cells = neighbours.dtype.bitwidth
    vector = ir.VectorType(_I32, cells)
    zeros = ir.Constant(vector, None)

    def emit(context: Any, code: Any, _signature: Any, values: Any) -> Any:
        data = context.make_array(letter_bits)(context, code, values[1]).data
        board = code.load(code.bitcast(data, vector.as_pointer()), align=4)
        first = code.insert_element(zeros, code.trunc(values[0], _I32), _I32(0))
        wanted = code.shuffle_vector(first, first, zeros)
        matches = code.icmp_unsigned("!=", code.and_(board, wanted), zeros)
        return code.zext(code.bitcast(matches, ir.IntType(cells)), _I64)

    return types.uint64(letters, letter_bits, neighbours), emit
