"""What the rules mean: names, types, roles and events, resolved once."""
