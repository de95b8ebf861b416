"""Rewrites a transformer's ONNX graph to multiply in int8, with one scale for each token.

ONNX Runtime's dynamic quantisation takes one scale for the whole batch, which lets one customer's
message move the scores of another's. A scale for each token cannot, and it rounds less.
"""

import numpy as np
import onnx
from onnx.helper import make_node, make_opsetid
from onnx.numpy_helper import from_array, to_array

# Seven bits: processors without VNNI add pairs of products in 16 bits, which eight would overflow.
_WEIGHT_LEVELS = 63
_CONSTANTS = {
    "last_axis": np.array([-1], np.int64),
    "step": np.array(1 / 127, np.float32),
    "zero_point": np.array(128, np.uint8),
}


def quantize(model: onnx.ModelProto) -> None:
    graph = model.graph
    weights = {tensor.name: to_array(tensor) for tensor in graph.initializer}
    matrices = {name for name, array in weights.items() if array.ndim == 2 and array.dtype == np.float32}
    weights |= _CONSTANTS
    nodes: list[onnx.NodeProto] = []
    quantized: set[str] = set()
    for node in graph.node:
        if node.op_type == "MatMul" and node.input[1] in matrices:
            tokens, matrix = node.input
            if tokens not in quantized:
                quantized.add(tokens)
                nodes += _quantize_tokens(tokens)
            scale = np.abs(weights[matrix]).max(axis=0).clip(min=1e-12) / _WEIGHT_LEVELS
            weights[f"{matrix}:int8"] = np.round(weights[matrix] / scale).astype(np.int8)
            weights[f"{matrix}:scale"] = scale
            nodes += _multiply(tokens, matrix, node.output[0])
        elif node.op_type == "Gather" and node.input[0] in matrices:
            # The vocabulary's table is most of a small model's memory.
            table = node.input[0]
            scale = np.abs(weights[table]).max(axis=1, keepdims=True).clip(min=1e-12) / 127
            weights[f"{table}:int8"] = np.round(weights[table] / scale).astype(np.int8)
            weights[f"{table}:scale"] = scale
            nodes += _look_up(table, node.input[1], node.output[0])
        else:
            nodes.append(node)
    used = {name for node in nodes for name in node.input}
    del graph.node[:], graph.initializer[:]
    graph.node.extend(nodes)
    graph.initializer.extend(from_array(array, name) for name, array in weights.items() if name in used)
    model.opset_import.append(make_opsetid("com.microsoft", 1))


def _quantize_tokens(tokens: str) -> list[onnx.NodeProto]:
    return [
        make_node("Abs", [tokens], [f"{tokens}:size"]),
        make_node("ReduceMax", [f"{tokens}:size", "last_axis"], [f"{tokens}:peak"]),
        make_node("Div", [tokens, f"{tokens}:peak"], [f"{tokens}:unit"]),
        make_node("QuantizeLinear", [f"{tokens}:unit", "step", "zero_point"], [f"{tokens}:int8"]),
    ]


def _multiply(tokens: str, matrix: str, result: str) -> list[onnx.NodeProto]:
    operands = [f"{tokens}:int8", f"{matrix}:int8", "step", f"{matrix}:scale", "zero_point"]
    return [
        make_node("MatMulIntegerToFloat", operands, [f"{result}:unit"], domain="com.microsoft"),
        make_node("Mul", [f"{result}:unit", f"{tokens}:peak"], [result]),
    ]


def _look_up(table: str, ids: str, result: str) -> list[onnx.NodeProto]:
    return [
        make_node("Gather", [f"{table}:int8", ids], [f"{result}:int8"]),
        make_node("Gather", [f"{table}:scale", ids], [f"{result}:scale"]),
        make_node("Cast", [f"{result}:int8"], [f"{result}:levels"], to=onnx.TensorProto.FLOAT),
        make_node("Mul", [f"{result}:levels", f"{result}:scale"], [result]),
    ]
