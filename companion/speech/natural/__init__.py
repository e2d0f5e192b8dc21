"""Natural voices: Piper models, which the user fetches or takes from a folder."""

PREFIX = "piper:"
"""What comes before a model's name in the voice id that the settings keep."""
MODEL_FILE = "model.onnx"
CONFIG_FILE = "model.onnx.json"
