<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns="http://www.w3.org/2005/Atom"><title>T</title><link href="https://example.com/"/>
<entry><title>A</title></entry>
<entry><link rel="self" href="https://example.com/p4"/></entry>
<entry><link href="/a"/></entry>
<entry><link href="https://example.com/p6"/><updated>2026-11-01</updated></entry>
<entry><link href="https://example.com/p7"/><updated>2026-11-01t09:30:00z</updated></entry>
<entry><link href="https://example.com/p8"/><updated>2026-11-01T09:30Z</updated></entry>
<entry><link href="https://example.com/p9"/><updated>2026-11-01T09:30:00</updated></entry>
</feed>
