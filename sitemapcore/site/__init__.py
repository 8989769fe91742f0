"""Which files form a site, and what its entries are as a whole."""
