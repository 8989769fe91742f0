<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0" xmlns:atom="http://www.w3.org/2005/Atom"><channel><title>T</title><link>https://example.com/</link><atom:link href="https://example.com/feed" rel="self"/>
<item><title>A</title></item>
<item><link/></item>
<item><link>/a</link></item>
<item><link>https://example.com/b?x=1&y=2</link></item>
<item><link>https://example.com/p7</link><pubDate>2026-11-01T09:30:00Z</pubDate></item>
<item><link>https://example.com/p8</link><pubDate>Mon, 30 Feb 2026 09:30:00 GMT</pubDate></item>
<item><link>https://example.com/p9</link><pubDate>Sun, 01 Nov 2026 09:30:00</pubDate></item>
</channel></rss>
