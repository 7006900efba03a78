"""The bounds on a game file, each far above real use, that keep a stranger's file harmless."""

# Reading
FILE_BYTES = 250_000
NESTING = 32  # lists and tables inside one another
ALIASES = 200  # uses of `*name`
VALUES = 20_000  # keys and values, with every alias written out
EXPANDED_SIZE = 500_000  # their characters
PROBLEMS = 25  # faults of layout, or of shape, that one file reports
