"""The `hearts` command: one file for each subcommand."""
