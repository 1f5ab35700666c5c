"""The course and the puzzles. A chapter's position and a player's own mistake are puzzles too."""
