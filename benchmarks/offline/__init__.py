"""Offline play against its targets: `python -m benchmarks.offline`."""
