"""Building blocks for writing trained weights as ONNX. Nothing here imports TensorFlow."""
