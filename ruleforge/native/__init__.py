"""Compiling a program to WebAssembly, for bulk play and search."""
