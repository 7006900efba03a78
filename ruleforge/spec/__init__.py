"""Finding and reading game files: YAML with positions, the schema, and diagnostics."""
