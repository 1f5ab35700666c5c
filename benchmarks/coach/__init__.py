"""Measures what the coach says against the true deal."""
