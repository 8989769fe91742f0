<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0"><channel>
<item><link>https://example.com/p0</link><pubDate>Sun, 01 Nov 2026 09:30:00 GMT</pubDate></item>
<item><link>https://example.com/p1</link><pubDate>1 Nov 26 09:30 EST</pubDate></item>
<item><link>https://example.com/p2</link><pubDate>Sun, 01 Nov 2026 09:30:00 -0000</pubDate></item>
<item><link>https://example.com/p3</link><pubDate>Sun, 01 Nov 2026 09:30:00 Z</pubDate></item>
<item><link>https://example.com/p4</link><pubDate>Mon, 01 Nov 2026 09:30:00 GMT</pubDate></item>
<item><link>https://example.com/p5</link><pubDate>Sun, 01 Nov 2026 09:30:00 UTC</pubDate></item>
<item><link>https://example.com/p6</link><pubDate>Sun, 01 Nov 2026 09:30:00 CET</pubDate></item>
<item><link>https://example.com/p7</link><pubDate>Sun, 01 Nov 2026 09:30:00 +01:00</pubDate></item>
<item><link>https://example.com/p8</link><pubDate>Sunday, 01 November 2026 9:30:00 GMT</pubDate></item>
<item><link>https://example.com/p9</link><pubDate>Paz, 01 Nov 2026 09:30:00 +0300</pubDate></item>
<item><link>https://example.com/p10</link><pubDate>Sun, 01 Kas 2026 09:30:00 +0300</pubDate></item>
<item><link>https://example.com/p11</link><pubDate>Sun, 01 Nov 202 09:30:00 GMT</pubDate></item>
</channel></rss>
