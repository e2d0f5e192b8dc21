"""The `mahe` command, with one more game."""

import sys

from companion.cli.main import main
from companion.editions import register
from tests.editions.pebbles import EDITION

register(EDITION)
sys.exit(main())
