<feed xmlns="https://www.w3.org/2005/Atom">
<entry xmlns="https://www.w3.org/2005/Atom"><link href="https://example.com/a"/></entry>
</feed>
