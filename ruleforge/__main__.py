"""Where the `ruleforge` command starts, as does `python -m ruleforge`.

Nothing else is imported until Ctrl-C can be met, here or in the package's `__init__`.
"""

from ruleforge.terminal.exit_status import INTERRUPTED


def main() -> None:
    try:
        _import_the_command()
        from ruleforge import cli

        cli.main()
    except KeyboardInterrupt:
        raise SystemExit(INTERRUPTED) from None


def _import_the_command() -> None:
    """A library that is being imported may print a KeyboardInterrupt, or raise something else in
    its place. There is nothing to tidy yet, so Ctrl-C just ends the process.
    """
    import gc
    import os
    import signal
    import sys
    from importlib import import_module

    usual = signal.getsignal(signal.SIGINT)
    if usual is signal.default_int_handler:  # a job in the background ignores it
        signal.signal(signal.SIGINT, lambda number, frame: os._exit(INTERRUPTED))
    gc.disable()  # importing makes much, and little garbage
    from ruleforge.cli import COMMANDS

    if sys.argv[1:] and sys.argv[1] in COMMANDS:
        import_module(f"ruleforge.cli.{sys.argv[1]}")
    gc.freeze()
    gc.enable()
    signal.signal(signal.SIGINT, usual)


if __name__ == "__main__":
    main()
