"""Times ONNX Runtime's int8 run of a network of the tagger's shape, with random weights, on one core.

It is the yardstick for BenchmarkTag. It starts from each token's 192 numbers and ends with its scores, so it leaves out what
that benchmark also pays for: cutting text into tokens, the character CNN, and choosing the best tags.
It needs `pip install numpy onnx onnxruntime`.
"""

import tempfile
import time
from pathlib import Path

import numpy as np
import onnxruntime
from onnx import TensorProto, helper, numpy_helper, save
from onnxruntime.quantization import QuantType, quantize_dynamic

# As in internal/ml/model.
INPUT, HIDDEN, KEYS, VALUES, SCORES = 192, 128, 32, 96, 32
# As the tagger's batches: 3,000 tokens, in sentences of the usual length.
SENTENCES, TOKENS = 100, 30
SECONDS = 5


def write_network(path: Path) -> None:
    random = np.random.default_rng(1)
    shapes = {
        "gates": (2, 4 * HIDDEN, INPUT),
        "recurrent": (2, 4 * HIDDEN, HIDDEN),
        "biases": (2, 8 * HIDDEN),
        "attention": (2 * HIDDEN, 2 * (KEYS + VALUES)),
        "output": (VALUES, SCORES),
    }
    constants = [numpy_helper.from_array(random.normal(0, 0.1, shape).astype(np.float32), name) for name, shape in shapes.items()]
    constants.append(numpy_helper.from_array(np.array([SENTENCES, TOKENS, 2 * HIDDEN]), "rows"))
    constants.append(numpy_helper.from_array(np.array([KEYS, KEYS, VALUES, VALUES]), "parts"))
    node = helper.make_node
    nodes = [
        node("LSTM", ["words", "gates", "recurrent", "biases"], ["states"], direction="bidirectional", hidden_size=HIDDEN),
        node("Transpose", ["states"], ["by_sentence"], perm=[2, 0, 1, 3]),
        node("Reshape", ["by_sentence", "rows"], ["hidden"]),
        node("MatMul", ["hidden", "attention"], ["projected"]),
        node("Split", ["projected", "parts"], ["queries", "keys", "values", "own"], axis=2),
        node("Transpose", ["keys"], ["columns"], perm=[0, 2, 1]),
        node("MatMul", ["queries", "columns"], ["likeness"]),
        node("Softmax", ["likeness"], ["weights"]),
        node("MatMul", ["weights", "values"], ["mixed"]),
        node("Add", ["mixed", "own"], ["both"]),
        node("Tanh", ["both"], ["attended"]),
        node("MatMul", ["attended", "output"], ["scores"]),
    ]
    words = helper.make_tensor_value_info("words", TensorProto.FLOAT, [TOKENS, SENTENCES, INPUT])
    scores = helper.make_tensor_value_info("scores", TensorProto.FLOAT, [SENTENCES, TOKENS, SCORES])
    graph = helper.make_graph(nodes, "tagger", [words], [scores], constants)
    save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8), path)


def tokens_per_second(path: Path) -> float:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    network = onnxruntime.InferenceSession(str(path), options)
    batch = {"words": np.random.default_rng(2).normal(0, 1, (TOKENS, SENTENCES, INPUT)).astype(np.float32)}
    network.run(None, batch)
    began, batches = time.perf_counter(), 0
    while time.perf_counter() - began < SECONDS:
        network.run(None, batch)
        batches += 1
    return batches * SENTENCES * TOKENS / (time.perf_counter() - began)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        floats, integers = Path(folder, "floats.onnx"), Path(folder, "integers.onnx")
        write_network(floats)
        quantize_dynamic(floats, integers, weight_type=QuantType.QInt8, extra_options={"MatMulConstBOnly": True})
        for path in floats, integers:
            print(f"ONNX Runtime {onnxruntime.__version__}, {path.stem}: {tokens_per_second(path):,.0f} tokens a second")


if __name__ == "__main__":
    main()
