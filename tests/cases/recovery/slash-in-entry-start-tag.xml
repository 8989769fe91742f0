<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:image="http://www.google.com/schemas/sitemap-image/1.1" xmlns:video="http://www.google.com/schemas/sitemap-video/1.1">
<url><loc>https://example.com/a</loc></url>
</url><loc>https://example.com/b</loc></url>
<url><loc>https://example.com/c</loc><video:video><video:thumbnail_loc>https://example.com/tea.jpg</video:thumbnail_loc><video:title>tea</video:title><video:description>On tea</video:description><video:content_loc>https://example.com/tea.mp4</video:content_loc></video:uploader info="https://example.com/ada">Ada</video:uploader></video:video></url>
</urlset>
