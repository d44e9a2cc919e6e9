"""Builds and runs BERT and RoBERTa encoders on ONNX Runtime, for the parser and for `deep`."""
