<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:base="https://example.com/blog/"><title>T</title><link href="https://example.com/"/>
<entry><link href="a"/></entry>
<entry><link href="/b"/></entry>
<entry><link xml:base="/c/" href="d"/></entry>
<entry><link href="https://example.com/blog/a"/></entry>
</feed>
