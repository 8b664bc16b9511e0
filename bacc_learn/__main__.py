"""python -m bacc_learn, for where the bacc-learn command is not on the path."""

import sys

from bacc_learn.cli import main

if __name__ == "__main__":
    sys.exit(main())
