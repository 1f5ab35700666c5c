"""Real table against the online game, and against taps that make no sense."""
