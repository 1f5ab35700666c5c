"""`python -m hearts`, which is the same as the `hearts` command."""

from hearts.cli.main import main

if __name__ == "__main__":
    main()
