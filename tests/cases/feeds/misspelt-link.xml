<rss version="2.0"><channel>
<item><link>https://example.com/a</link><links>2</links></item>
<item><lnik>https://example.com/b</lnik></item>
<item><line>First</line><link>https://example.com/c</link></item>
</channel></rss>
