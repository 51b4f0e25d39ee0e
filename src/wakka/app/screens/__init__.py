"""One small class for each screen. They form a stack, with the title at the bottom."""
