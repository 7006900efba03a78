"""How shells know Ctrl-C. It imports nothing, since it is loaded before Ctrl-C can be met."""

INTERRUPTED = 130
