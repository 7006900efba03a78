"""The program that a game compiles to, and the interpreter that is its reference engine."""
