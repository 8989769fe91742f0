<feed version="0.3" xmlns="http://purl.org/atom/ns#">
<entry><link rel="alternate" href="https://example.com/0"/><modified>2026-01-01T10:00:00Z</modified></entry>
<entry><link rel="alternate" href="https://example.com/1"/><modified>1 January 2026</modified></entry>
</feed>
