"""Who can know each value of a program, and the statements that let a sample keep to that."""
