<rss version="2.0"><channel>
<item><link>https://example.com/a</link></item>
<item><link><link>https://example.com/b</link></link></item>
</channel></rss>
