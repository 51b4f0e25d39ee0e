"""How a benchmark with targets ends."""


def exit_status(verdicts):
    """Print each target and whether it was met. The status is 1 if any was missed."""
    print()
    for target, met in verdicts:
        print("met:   " if met else "MISSED:", target)
    return int(not all(met for _, met in verdicts))
