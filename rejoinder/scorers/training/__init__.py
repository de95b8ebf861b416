"""Training, on PyTorch. The server never imports this."""
