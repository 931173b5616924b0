import keras
import numpy as np
import onnx
import pytest

from app.filters.folder import open_session
from training.export.graph import Graph, round_to_half
from training.export.lstm import bidirectional_lstm

FEATURES, UNITS = 3, 4
LENGTHS = np.array([5, 1, 3, 0], np.int32)


@pytest.mark.parametrize(
    ("half", "stored"), [(False, onnx.TensorProto.FLOAT), (True, onnx.TensorProto.FLOAT16)]
)
def test_one_fused_operator_gives_the_steps_and_last_states_of_keras(half, stored):
    rng = np.random.default_rng(0)
    vectors = rng.normal(size=(len(LENGTHS), LENGTHS.max(), FEATURES)).astype(np.float32)
    layer = keras.layers.Bidirectional(keras.layers.LSTM(UNITS, return_sequences=True, return_state=True))
    layer.build(vectors.shape)
    weights = [rng.normal(size=weight.shape).astype(np.float32) for weight in layer.weights]
    layer.set_weights([round_to_half(weight) for weight in weights] if half else weights)
    steps, forward, _, backward, _ = layer(vectors, mask=np.arange(LENGTHS.max()) < LENGTHS[:, None])

    graph = Graph(half=half)
    inputs = (
        graph.input("vectors", np.float32, ["time", "batch", FEATURES]),
        graph.input("lengths", np.int32, ["batch"]),
    )
    outputs = bidirectional_lstm(graph, *inputs, weights)
    graph.output("steps", outputs.steps, np.float32, ["time", 2, "batch", UNITS])
    graph.output("last", outputs.last, np.float32, [2, "batch", UNITS])
    model = graph.serialise()
    fused_steps, last = open_session(model).run(None, {"vectors": vectors.swapaxes(0, 1), "lengths": LENGTHS})

    np.testing.assert_allclose(fused_steps.transpose(2, 0, 1, 3).reshape(steps.shape), steps, atol=1e-5)
    np.testing.assert_allclose(last, [forward, backward], atol=1e-5)
    written = onnx.load_from_string(model).graph
    assert {node.op_type for node in written.node} - {"Cast", "Identity"} == {"LSTM"}
    assert {tensor.data_type for tensor in written.initializer} == {stored}
