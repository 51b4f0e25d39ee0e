"""Pictures, drawn from lines and curves so that they are sharp at any size."""
