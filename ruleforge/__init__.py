"""Card games written in YAML: load one, play it, simulate it."""
