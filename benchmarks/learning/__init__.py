"""Mining the puzzles, and measuring them and the course. See docs/learning.md."""
