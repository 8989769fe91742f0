<feed xmlns="http://www.w3.org/2005/Atom">
<entry><link href="https://example.com/a"/></entry>
<entry><lnk href="https://example.com/b"/></entry>
</feed>
