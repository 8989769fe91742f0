<rss version="2.0"><channel><title>T<item><link>https://example.com/a</link></item></channel></pubDate></rss>
