"""An ONNX graph, written one operator at a time."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import onnx
from numpy.typing import ArrayLike, DTypeLike
from onnx import helper, numpy_helper

from app.filters.protocol import Floats

# Fixed, so that a newer onnx package cannot write files that an older runtime refuses.
OPSET = 18
IR_VERSION = 8

Shape = Sequence[int | str]


def round_to_half(weights: Floats) -> Floats:
    """The values that float16 storage keeps. Give them to Keras too before comparing it with an export."""
    return weights.astype(np.float16).astype(np.float32)


class Graph:
    """Methods take and return the names of tensors."""

    def __init__(self, *, half: bool = False) -> None:
        """With `half`, weights are stored as float16. Arithmetic is float32 either way."""
        self._half = half
        self._graph = onnx.GraphProto(name="filter")

    def input(self, name: str, dtype: DTypeLike, shape: Shape) -> str:
        self._graph.input.append(_describe(name, dtype, shape))
        return name

    def output(self, name: str, tensor: str, dtype: DTypeLike, shape: Shape) -> None:
        self._graph.node.append(helper.make_node("Identity", [tensor], [name]))
        self._graph.output.append(_describe(name, dtype, shape))

    def constant(self, values: ArrayLike, dtype: DTypeLike = np.int64) -> str:
        """Values that are stored exactly, such as axes and shapes."""
        name = f"constant{len(self._graph.initializer)}"
        self._graph.initializer.append(numpy_helper.from_array(np.asarray(values, dtype), name))
        return name

    def weights(self, values: Floats) -> str:
        if not self._half:
            return self.constant(values, np.float32)
        # ONNX Runtime folds the cast when it loads the model.
        return self.node("Cast", self.constant(values, np.float16), to=onnx.TensorProto.FLOAT)

    def node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        [output] = self.nodes(operator, inputs, 1, **attributes)
        return output

    def nodes(self, operator: str, inputs: Sequence[str], outputs: int, **attributes: Any) -> list[str]:
        """An operator with several outputs."""
        names = [f"{operator}{len(self._graph.node)}_{index}" for index in range(outputs)]
        self._graph.node.append(helper.make_node(operator, inputs, names, **attributes))
        return names

    def dense(self, tensor: str, kernel: Floats, bias: Floats) -> str:
        """Keras's `Dense` over the last axis, without activation."""
        return self.node("Add", self.node("MatMul", tensor, self.weights(kernel)), self.weights(bias))

    def serialise(self) -> bytes:
        model = helper.make_model(
            self._graph, ir_version=IR_VERSION, opset_imports=[helper.make_opsetid("", OPSET)]
        )
        onnx.checker.check_model(model, full_check=True)
        content: bytes = model.SerializeToString()
        return content


def _describe(name: str, dtype: DTypeLike, shape: Shape) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(np.dtype(dtype)), shape)
