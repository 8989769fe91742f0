<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.site