"""Works out what was meant where tags do not pair up. It is loaded only for a broken file."""
