"""What the rules mean, resolved once and frozen. Other packages read this, never the lowering."""
