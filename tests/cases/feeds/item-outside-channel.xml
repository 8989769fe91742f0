<rss version="2.0">
<item><link>https://example.com/a</link></item>
<item><link>https://example.com/b</link></item>
</rss>
