import sys

if __name__ == "__main__":
    # `python -m` puts the current folder first, where a student's `random.py` would hide Python's.
    if not sys.flags.safe_path:
        del sys.path[0]
    from tideglass.cli import main

    sys.exit(main())
