"""Adding up rows of weights in the processor's vector registers."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir  # type: ignore[import-untyped]
from numba.core import types
from numba.extending import intrinsic

from schafkopf.search.kernels.features import NOTE_VALUES
from schafkopf.search.kernels.layout import Array


def _sum_rows(context: Any, rows: Any, notes: Any, sums: Any) -> Any:
    height, width = rows.shape
    row_pointer, index = ir.VectorType(ir.IntType(16), width).as_pointer(), ir.IntType(64)

    def emit(context: Any, builder: Any, signature: Any, arrays: Any) -> None:
        table, values, target = (
            context.make_array(kind)(context, builder, array).data
            for kind, array in zip(signature.args, arrays, strict=True)
        )
        total = None
        for slot in range(height // NOTE_VALUES):
            note = builder.zext(builder.load(builder.gep(values, [index(slot)])), index)
            start = builder.mul(builder.add(note, index(slot * NOTE_VALUES)), index(width))
            row = builder.load(builder.bitcast(builder.gep(table, [start]), row_pointer), align=2)
            total = row if total is None else builder.add(total, row)
        builder.store(total, builder.bitcast(target, row_pointer), align=2)

    return types.void(rows, notes, sums), emit


sum_rows = cast(Callable[[Array, Array, Array], None], cast(Any, intrinsic)(_sum_rows))
"""Write to `sums` the total of one row for each note. `rows` must be a field of a record."""
