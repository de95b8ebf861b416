"""The error budget: the threshold that keeps to it, and whether that threshold still holds."""
