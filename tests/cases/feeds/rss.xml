<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0" xmlns:atom="http://www.w3.org/2005/Atom"><channel><title>T</title><link>https://example.com/</link><atom:link href="https://example.com/feed" rel="self"/>
<item><link>https://example.com/p3</link><pubDate>Sun, 01 Nov 2026 09:30:00 +0100</pubDate></item>
<item><link>https://example.com/p4</link><pubDate>1 Nov 2026 09:30 GMT</pubDate></item>
<item><link>https://example.com/p5</link><pubDate>Sun, 01 Nov 26 09:30:00 EST</pubDate></item>
<item><link>https://example.com/p6</link><description><![CDATA[<p>a & b</p>]]></description><title>It's</title></item>
</channel></rss>
