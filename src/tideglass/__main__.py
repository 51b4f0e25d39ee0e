import sys

from tideglass.cli import main

if __name__ == "__main__":
    sys.exit(main())
