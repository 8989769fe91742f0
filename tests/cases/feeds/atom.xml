<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns="http://www.w3.org/2005/Atom"><title>T</title><link href="https://example.com/"/>
<entry><link href="https://example.com/p3"/><updated>2026-11-01T09:30:00.5+01:00</updated></entry>
<entry><link rel="edit" href="/e"/><link rel="alternate" href="https://example.com/p4"/></entry>
<entry><link href="https://example.com/p5"/><content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml"><p>A</p></div></content></entry>
</feed>
