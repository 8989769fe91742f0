<rss version="2.0"><channel>
<item><title>T</title><link>https://www.example.com/beans</link></link></item>
<item><link>https://www.example.com/peas</link></item>
</channel></rss>
