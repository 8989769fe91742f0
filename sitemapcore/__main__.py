import sys

from sitemapcore.cli import main

sys.exit(main())
