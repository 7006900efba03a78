"""Samples on the interpreter: games that look the same to one seat."""
