"""The model of a site: where its files are published, and what its host answers to an address."""
