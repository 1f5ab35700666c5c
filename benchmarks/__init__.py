"""Measurements that anyone can repeat from a checkout: `python -m benchmarks.NAME`."""
