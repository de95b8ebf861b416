"""The runs behind the figures in docs/benchmarks.md."""
