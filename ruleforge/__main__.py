"""`python -m ruleforge` is the `ruleforge` command."""

from ruleforge.cli import main

if __name__ == "__main__":
    main()
