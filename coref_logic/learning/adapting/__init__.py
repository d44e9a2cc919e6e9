"""Fits an adapter of the encoder together with its probes. Only this package needs PyTorch."""
